import type { Tables } from "./kinds";

export const SITES_OF_THE_UPLANDS: Tables["siteKinds"] = {
  mine: {
    name: "Mine",
    glyph: "gold-mine",
    landforms: ["hills", "mountains"],
    names: ["Wheal {word}", "{family}'s Level", "The {word} Rake", "Good Luck Deep"],
    sights: [
      "A winding wheel on a spoil heap. The rope is moving.",
      "A hole in the hill, hung with three wet leather curtains.",
      "A rail runs out of the slope, and ends in the air. A tub comes along it, tips, and goes back.",
    ],
    finds: [
      "The rule against whistling has been extended to breathing out.",
      "The canaries have been promoted, and have an office.",
      "Twenty yards in, the air is good. Someone has painted a window there, with a view.",
    ],
    occupants: [
      "{person} speaks for the Lead Miners, who have broken through into somewhere with a sky. They want a surface person to come and say whether it is the same one.",
      "{person} has struck a seam of old air, and is selling it by the bladder. They want the claim registered in {town} before {faction} can hear.",
      "The pit ponies have run the place since the men died. They keep {person} to do the buckles, and want sugar.",
      "{person} is the owner, and has been held at the bottom of the shaft since the strike began. They are ready to discuss the half day.",
    ],
    dangers: [
      "The lower levels are full of gas, which rises when the weather turns. The ladder is forty minutes long.",
      "The props have been sold, one at a time, and replaced with paintings of props.",
      "Something answers the knocking, and has been getting the miners' code slightly wrong.",
    ],
    prizes: [
      "A safety lamp that burns green a minute before gas arrives.",
      "Enough sheet lead to seal a house. Each Oversized roll is worth 60 silver.",
      "A plan of a level that runs four miles under the hill. No weather reaches it.",
    ],
    traces: ["a brass tally with a number on it", "a yellow feather, in a black-edged envelope"],
    features: {
      shielded: true,
      special:
        "{A hooter sounds under your feet, and the ground fills with footsteps.|A pick comes up through the path, feels about, and goes down.}",
    },
  },
  barrow: {
    name: "Barrow",
    glyph: "dolmen",
    landforms: ["hills", "plains"],
    names: ["{word} Low", "{family}'s Tump", "The Sleepers", "The King's Lie-In"],
    finds: [
      "The rain has washed the turf from a mound, and left a stone door. It has been bolted on the inside, lately.",
      "A low passage is carved with spirals. On a second look, they are a weather chart.",
      "A ring of stones leans in over a hole. Painted hands go down it, wearing painted gloves.",
    ],
    occupants: [
      "A king was to wake in the country's hour of need, and overslept. He wants to be told, tactfully, what he missed.",
      "{person} is an antiquary, and has found a layer of green dust under the bronze, and another under the flint. They want to publish.",
      "{person} has moved in with the wight, and they get along. It wants its cup back from someone in {town}.",
      "The fairies are leaving, and have a wagon packed. {person}, who was stolen as a baby, is not being taken, and wants their own parents found.",
    ],
    dangers: [
      "An hour inside is a watch outside, and the weather will have moved.",
      "The Chalk Horse is stabled here, flat on the ceiling, and is startled by lights.",
      "Whoever takes the grave goods is the new tenant, and finds it a little harder to get up each day.",
    ],
    prizes: [
      "A gold mask with a filter in it. It is three thousand years old, and still works.",
      "A bronze sword that the lightning ignores. It can be used in The Warning.",
      "A horn that wakes forty warriors. They have no masks, and will last about a minute.",
    ],
    traces: ["a flint arrowhead, still warm", "a bead of blue glass with a spiral on it"],
    features: {
      special:
        "{The hill snores.|A bronze voice asks whether it is time yet.|The turf is drawn up a little, like a blanket.}",
    },
  },
  beacon: {
    name: "Weather tower",
    glyph: "watchtower",
    landforms: ["hills", "mountains"],
    names: ["{word} Beacon", "{family}'s Lookout", "The {word} Telegraph", "First to Know"],
    sights: [
      "A tower on the skyline, flying a black ball, a cone and a pair of drawers.",
      "A stone finger with a bell on top, and a kite above that, out of sight.",
      "A hut on stilts, bristling with vanes, each pointing a different way.",
    ],
    finds: [
      "Every Front has been given a name and a page. Some of them have been here before, and are said to be growing.",
      "A pole is ringed with the heights that the gas has reached. The last ring is an inch under the floor.",
      "Seaweed, pine cones and a jar of leeches are wired to one big needle.",
    ],
    occupants: [
      "{person} rings the gas alarm for three settlements, and is going blind. They have been guessing since spring, and want nobody to know.",
      "{person} rang a false alarm once, and people died in the crush. They let the next one go by, and want to be replaced.",
      "{person} has worked out that the Fronts are looking for something, and has a map of where they have not yet tried.",
      "{person} is paid by {faction} to ring ten minutes late for those who are behind with their dues. They want a better offer.",
    ],
    dangers: [
      "The ladder is iron, and ninety rungs. The Warning comes on quickly here.",
      "Sky Jellies moor themselves to the rail, and the tower is nearly ready to go with them.",
      "Touching the wrong rope sends every settlement in sight to its cellars, and they will want to know who it was.",
    ],
    prizes: [
      "A telescope that shows tomorrow's horizon. A Forecast made with it cannot fail.",
      "A table of the Fronts for the coming season. It is right five times in six.",
      "A man-lifting kite. From it, a lost group finds its bearings at once.",
    ],
    traces: ["a strip of seaweed, labelled DAMP MEANS RUN", "a signal flag with a skull and a question mark"],
    features: {
      landmark: true,
      special:
        "{A bell begins to ring, stops, and a small voice shouts “Sorry!”|A kite comes down beside you, with a note: “Run, or possibly not.”}",
    },
  },
  spa: {
    name: "Spa",
    glyph: "waterfall",
    landforms: ["hills", "mountains"],
    names: ["{word} Spa", "The {family} Hydro", "The Cure", "Saint {word}'s Wells"],
    sights: [
      "A white terrace, with a row of bath chairs facing the view. They are all tucked in.",
      "Steam rises from a little temple, and keeps a hole open in the weather.",
      "A glass veranda along a cliff, and a sign: TAKE THE AIR. The last word has been crossed out.",
    ],
    finds: [
      "The spring turns things to stone. Hats, toys and several patients are hung up under it.",
      "Crutches line the walls, left by the cured. So do some legs.",
      "The water tastes of eggs and pennies, just as it always did. It is the only thing that has not got worse.",
    ],
    occupants: [
      "{person} came with weak lungs and six months to live, and has outlived everybody. They want their money back.",
      "{person} runs the wards, and has had no patients for years. The party look peaky, and the doors lock.",
      "{person} has been petrifying themself a little each day, to be proof against the gas, and has done up to the ribs. They want turning.",
      "The Unmasked come down to bathe here under a truce. {person} keeps the towels, and wants a drowning hushed up.",
    ],
    dangers: [
      "The hot bath is fed by a geyser, which keeps to a timetable. The timetable has been used to light the stove.",
      "A second glass of the water sets in the stomach: a point of Dexterity, and an item's weight, until a Convalescence.",
      "The Fleece comes here to be dipped, and fills the pool, with whoever is in it underneath.",
    ],
    prizes: [
      "A dozen bottles of spa water. Each restores a point of Constitution, and is disgusting.",
      "A glazed bath chair with its own bellows. One person in it is as safe as in a Shielded Camp.",
      "A safe full of dowagers' pearls. They are worth [2d6*80] silver.",
    ],
    traces: ["a stone hat", "a towel, marked NOT TO BE REMOVED"],
    features: {
      special:
        "{A warm, eggy wind goes by, and a gong sounds for the next treatment.|A hot towel drops on somebody's shoulders.}",
    },
  },
  abbey: {
    name: "High abbey",
    glyph: "medieval-gate",
    landforms: ["mountains"],
    names: ["{word} Priory", "Our Lady Above It All", "The {word} Charterhouse", "Saint Simeon's Shelf"],
    sights: [
      "A monastery on a pinnacle, just above the stain that the Fronts have left.",
      "Cells are stuck to a cliff like martins' nests. A basket hangs from the lowest.",
      "A gatehouse with a stair of a thousand steps. The bottom nine hundred are green.",
    ],
    finds: [
      "The monks' rule is on the wall. The vow of silence has been altered to one of shallow breathing.",
      "There is a lawn, the size of a tablecloth. The brothers take turns to look at it.",
      "A ledger lists all who asked to be hauled up on the last day, with their weights. A line is ruled across it.",
    ],
    occupants: [
      "{person}, the abbot, prayed for the world to be cleansed, the night before. They want to know if it was that.",
      "{person} works the basket, and has hauled up nobody for a year but has felt the rope grow heavier. They want someone to look over the edge.",
      "The brothers have heard that it is Heaven down there now, and that they were left behind. {person} wants a guide.",
      "{person} is nursing a Scree Wyrm in the chapter house, and wants eleven yards of flannel and a very large mask.",
    ],
    dangers: [
      "The basket takes one at a time, and each is asked a question of doctrine at the half way.",
      "The air is so clean that lowlanders get drunk on it. Save vs Doom, or take vows.",
      "The gas has come a little higher every year, and the brothers have drawn lots for the top bunks. Guests get the floor.",
    ],
    prizes: [
      "A cask of green liqueur worth 600 silver. It is made from forty herbs that no longer exist.",
      "A censer whose smoke pushes back the gas. It holds a ten-foot ring for one watch, and there is incense for three.",
      "A herbal with every page still true. It gives +1 to Bushcraft when foraging.",
    ],
    traces: ["a rosary of used filters", "a blade of grass, in a reliquary"],
    features: {
      shielded: true,
      landmark: true,
      special:
        "{A basket comes down out of the cloud, with a note in it: “Anyone?”|Plainsong drifts down, with pauses for coughing.}",
    },
  },
  eyrie: {
    name: "Eyrie",
    glyph: "cave-entrance",
    landforms: ["mountains"],
    names: ["{word} Scar", "The Lost Property", "{family}'s Drop", "The High Midden"],
    finds: [
      "A ledge is heaped with all that the Storms have carried off: hats, gates, a pulpit.",
      "A cleft is stuffed with roof beams and lined with wigs. Something has been sitting in it.",
      "A balloon is draped over a crag, and a path has been worn from the basket to the edge, and back, and to the edge.",
    ],
    occupants: [
      "{person} was carried here by the Stilt Heron, and has been accepted as a chick. They want to be gone before the flying lessons.",
      "{person} was blown here from {town}, privy and all, and has made a go of it. They want a message taken to say that they may be some time.",
      "{person} is an aeronaut, who has seen the country from above, and that the Fronts spell something. They want to go up once more, for the last letter.",
      "{person} keeps the last pair of ravens, and believes that the kingdom stands while they live. One is off its food.",
    ],
    dangers: [
      "The heap is held in place by one hatstand, and everything worth having is under it.",
      "The way in is a ledge a foot wide, and the wind comes round the corner every few minutes to collect.",
      "The eggs are about to hatch, and will love the first thing that they see, and eat the second.",
    ],
    prizes: [
      "An egg as big as a barrel. It is thirty rations, or in a month a mount that walks above the weather.",
      "A heap of everything shiny for ten miles round. An hour's sorting gives [4d6*20] silver.",
      "Ninety yards of balloon silk. It makes a Survival Tent that weighs nothing.",
    ],
    traces: ["a piece of eggshell as thick as a plate", "a weathercock with beak marks in it"],
    features: {
      setForage: "Fallen goose",
      special:
        "{A hat falls out of the sky, and then, some way off, a boot.|A feather comes down, and sticks in the ground like a spear.}",
    },
  },
};
