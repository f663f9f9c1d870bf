import type { Tables } from "./kinds";

export const SITES_ANYWHERE: Tables["siteKinds"] = {
  "green-door": {
    name: "Public shelter",
    glyph: "bunker",
    names: [
      "{family}'s Green Door",
      "The {word} Bolthole",
      "Room for Six",
      "The Held Breath",
      "{word} Hatch",
    ],
    sights: [
      "A green door in a bank. The paths run at it from all sides, and the last few yards are all toe prints.",
      "A ship's hatch, set in the ground and painted green, under a pole with a rag on it.",
      "A brick dome with a green door, and a bench outside for those who were too late. It is occupied.",
      "A green door with a brass knocker. Below the knocker, the paint has been scratched away.",
    ],
    finds: [
      "The rules are painted inside. Rule one is that the door stays shut. Rule two is that it does not matter who it sounds like.",
      "Everyone who has sheltered here has left a thumbprint on the ceiling. One thumb is four inches wide, and comes every month.",
      "An hourglass is bolted to the wall, marked in people instead of hours.",
      "A shelf holds the one book. Each guest has torn out a page for the privy, from the back, and written in a guess at the ending.",
    ],
    occupants: [
      "{person} ran in ahead of a Front two years ago, and has not been able to touch the latch since. They want to be carried out, however much they beg not to be.",
      "{person} has appointed themself doorkeeper, and charges by the breath. They once shut it on a brother, and want to be told that there was no time.",
      "Two parties arrived together, and have chalked a line down the floor. {person}, on the side without the door, wants safe conduct to the privy.",
      "{person} goes from shelter to shelter renewing the felt, unpaid and eighty years old. They want an apprentice, and have picked one of the party.",
    ],
    dangers: [
      "It holds air for six. Each one over that costs everybody 1 Exhaustion a watch, and somebody always arrives late.",
      "The bar is on the outside. Mask Thieves wait for guests to sleep, drop it, and name their price through the vent.",
      "A Bellows Hound has whelped under the far bunk. She is quiet for as long as nobody sits on it.",
      "During a Front, someone knocks and pleads in the voice of a friend. It is the gas. One time in six, it is the friend.",
    ],
    prizes: [
      "A poor box of spare filters. There are [2d6], and it is death in any settlement to be known to have taken more than one.",
      "A wall map of every green door for ten miles. One has been crossed out, and then drawn in again in a different hand.",
      "A dead man's Plated Survival Gear. He is still in it, and is what holds the roof prop straight.",
      "A canary that has lived through nine Fronts. It stops singing a full watch before each.",
    ],
    traces: ["a flake of green paint, kept in a locket", "a door wedge with teeth marks in it"],
    features: {
      shielded: true,
      waymarked: true,
      special:
        "{Someone is running for the door, and looking over one shoulder.|Somebody knocks, close by, on the inside of the ground.|A green door goes past, on two legs, looking for its frame.}",
    },
  },
  church: {
    name: "Church",
    glyph: "church",
    names: ["Saint {Anthony|Blaise|Osyth|Swithin}'s", "{word} Minster", "{word} Chapel", "All Souls at Once"],
    sights: [
      "A spire that the rain has sucked to a point, like a sweet.",
      "A church with mattresses stuffed in every window, and the tower clock going.",
      "A flint tower. Its gargoyles have all been fitted with masks.",
    ],
    finds: [
      "The pews are full of Sunday clothes, sitting up. The hymn board gives a number that is not in the book.",
      "The crypt door is caulked with candle wax, and holds. The dead have been stacked in the porch to make room.",
      "The Doom painting over the arch has been corrected, in green, by an eyewitness.",
    ],
    occupants: [
      "{person} is working through the burial service once for each of the dead, alphabetically, and has reached the Cs. They want a second reader.",
      "{person} was jilted here by the end of the world, and has kept the flowers fresh with wax. Anybody would do, now.",
      "The Congregation began here, and {person} is the one who was late that Sunday. They want help to get a mother out of it.",
      "{person} is stripping the lead, and has been struck by lightning three times. They want someone holier to hold the ladder.",
    ],
    dangers: [
      "The organ is full of old gas. Any key lets out one note's worth, and something keeps pumping the bellows.",
      "The tenor bell hangs by a thread. It falls at the first raised voice, through two floors: 3d6.",
      "What is in the font is not water, and has been christened so often that it answers to most names, and comes.",
    ],
    prizes: [
      "A saint's lung in a crystal box. Whoever carries it needs no mask, but cannot tell a lie.",
      "A chest of parish plate worth [2d6*50] silver. The vicar swallowed the key, and is the third from the left.",
      "A register that lists burials a month ahead. It has never been wrong about the number, only the names.",
    ],
    traces: ["a hassock embroidered with a gas mask", "a page of a hymn book, scorched green"],
    features: {
      shielded: true,
      landmark: true,
      special:
        "{The bell gives one stroke for each of you, and then one more.|A hassock bounds across the path, with a hymn book after it.|The wind says “Amen”, and a great many knees crack.}",
    },
  },
  manor: {
    name: "Great house",
    glyph: "castle",
    names: ["{word} Hall", "{family} Court", "{word} Place", "Sans Souci"],
    sights: [
      "A great house at the end of an avenue of stumps, with one window lit.",
      "A mansion under dust sheets. Somebody has covered the outside too.",
      "Forty chimneys, and a ha-ha filled level with the bones of deer.",
    ],
    finds: [
      "The ballroom floor has been dug up for potatoes. They are planted in the figures of a quadrille.",
      "A mask has been painted on to each family portrait, back to the Conquest.",
      "The servants' bells ring by turns. All the wires lead to one room, which has been bricked up.",
    ],
    occupants: [
      "{person} owns all the land in sight, and has not been told. The butler will pay the party to pose as tenants, and bring the rent.",
      "{person} used to clean the boots, and has risen by seniority to the earldom. They want someone to show them which fork.",
      "A house party has been going since the last night of the world, since nobody likes to be first to leave. {person} begs to be called away on urgent business.",
      "{person} is the governess, and the children are forty. The children need to be taken for a long walk, and left.",
    ],
    dangers: [
      "The gamekeeper has spring guns on every path (2d6), and a quota.",
      "Guests are asked to dress for dinner, and their own gear is taken away to be pressed. It goes to {faction}.",
      "The hunt still meets. It has Bellows Hounds, and no fox, and gives visitors ten minutes' start.",
    ],
    prizes: [
      "An airtight travelling coach. It is on the first floor, where it was built.",
      "A cellar of claret worth [3d6*50] silver. A bottle cures 1 Exhaustion, and anything said after it is binding.",
      "A live pineapple. Any settlement would give a year's lodging just to have it on the table.",
    ],
    traces: ["a fish knife with a crest on it", "an invitation, with the date scratched out many times"],
    features: {
      special:
        "{A footman is crossing the waste toward you, with a card on a tray.|A croquet ball rolls out of the haze, and waits.|A peacock screams, and a voice says that it is not at home.}",
    },
  },
  cellar: {
    name: "Forgotten cellar",
    glyph: "secret-door",
    names: ["{family}'s Forethought", "The {word} Undercroft", "Six Weeks' Supply", "The {word} Ark"],
    finds: [
      "A periscope made of drainpipe turns to follow you. Beside it is a trapdoor, disguised as a smaller trapdoor.",
      "One patch of ground is warm, and smells of onions. A stair goes down under a false grave.",
      "A pipe in the ground is labelled NOT AN AIR PIPE. The hatch is under the label.",
    ],
    occupants: [
      "{person} foretold the end of the world, and was laughed at. They want everybody who laughed found, and told.",
      "{person} took down two of every animal that could be had locally. There are now nine hundred rabbits, and they want a fox.",
      "Three children have been told to stay put until Father gets back. The eldest, {person}, is thirty-one, and wants a ruling.",
      "{person} has been tunnelling toward {town} for six years, and wants to know how far off it is. They are going the wrong way.",
    ],
    dangers: [
      "The stair is washed with vinegar and then with fire, by clockwork, for anyone who does not know to skip the fourth step: 2d4.",
      "The air has been breathed so often that it has opinions. After an hour, Save vs Doom or agree that it is better never to leave.",
      "The tins have all blown, and are as tight as drums. A knock sets off a shelf, and a shelf sets off the room: 2d6, and soup.",
    ],
    prizes: [
      "A wall of potted meat. It comes to [4d6+10] rations, and some of it is labelled with first names.",
      "A treadle air pump that would make any cellar a Shielded Camp. It is Oversized.",
      "A gross of filters in the maker's box. They are a size too small, and would fit children.",
    ],
    traces: ["a pamphlet headed I TOLD YOU", "a tin opener, worn to a sliver"],
    features: {
      special:
        "{A pipe in the ground sneezes.|The ground under one of you is warm, and smells of onions.|A voice from below asks you to walk more quietly.}",
    },
  },
  "gas-pool": {
    name: "Stranded gas",
    glyph: "poison-cloud",
    names: ["The {word} Dregs", "{family}'s Pond", "The Leavings", "Old Green"],
    sights: [
      "A hollow, filled to the brim with green gas, as flat as a bowling lawn.",
      "A piece of a Gas Front has been left behind in a pit. A chimney sticks out of it.",
      "A green glow in a dip of the ground, with a jetty built out over it.",
    ],
    finds: [
      "A tide table is nailed to a post. The gas sinks six feet at every dawn, and shows the tops of things.",
      "Fishing rods stand round the edge, baited with lodestones.",
      "Whatever is dipped in comes out clean of everything that ever lived. A row of spotless buckles lies on the bank.",
    ],
    occupants: [
      "{person} dives in it, in a suit of lead and glass, and wants four steady hands on the pump. The last crew stopped for lunch.",
      "{person} comes to talk to a wife who was taken by it, and so is in there somewhere. They want a jarful carried home. It does answer.",
      "{person} is trying to tame it, and has taught one corner to sit. They want live rats, and later something larger.",
      "{person} bottles it for {faction}, and has begun to wonder what for. They want a delivery followed.",
    ],
    dangers: [
      "It leans toward warmth. A fire within ten yards draws out a rope of it: Save vs Doom or lose a hand.",
      "The bank is undercut. It takes one person's weight, but not that of anyone who comes to help.",
      "It has been growing, on what falls in. In The Warning it comes over the edge, to meet its family.",
    ],
    prizes: [
      "A bullion cart with [2d6*100] silver in it. It is in plain view, twelve feet down.",
      "A white newt that lives in the gas. Whoever learns how it does so could name any price.",
      "A stone that the gas will not touch. It keeps a yard clear all round, and is as heavy as a child.",
    ],
    traces: ["a sealed jar with something green turning in it", "a buckle, far too clean"],
    features: {
      special:
        "{A thin green arm of gas is feeling its way along a ditch.|A green bubble as big as a cow drifts by, with a hat in it.|Your filters all tighten at once, like a held breath.}",
    },
  },
  wizard: {
    name: "Wizard's tower",
    glyph: "crystal-ball",
    names: ["{family}'s Retort", "The {word} Alembic", "{family}'s Apology", "Not My Fault"],
    sights: [
      "A thin tower with its own small cloud, on a chain.",
      "A tower that has been corked.",
      "The top half of a tower, standing on nothing, with a rope ladder.",
    ],
    finds: [
      "A blackboard goes all the way up the stair. Near the top is a dropped minus sign, ringed many times.",
      "Shelves of stoppered jars hold air, labelled by date and place, like wine.",
      "A model of the country lies under glass, with real weather. There are some very small figures at the tower.",
    ],
    occupants: [
      "{person} believes that they caused the end of the world, and wants to be tried for it. So do eleven other wizards.",
      "{person} has turned to glass, to be safe from the air, and is now afraid of everything else. They want to be moved to {town}, in straw.",
      "The familiar, a toad, has been keeping up the practice since its master died. It wants somebody to be seen at the window in the hat.",
      "{person} has bred a person who can breathe anything, and it has run away. They want it told that it is not in trouble.",
    ],
    dangers: [
      "Each floor keeps a different weather from the chart. The fourth is a Gas Front, and the labels have been changed by a pupil.",
      "The door takes a deposit of one breath from each who enters. They cannot run until they have it back.",
      "The lightning rod works both ways. Anyone who brings metal above the second floor is fired at the clouds: 2d6.",
    ],
    prizes: [
      "A bottled June morning. Opened, it makes Clear weather for a watch.",
      "A bellows that blows backward in time. It clears a room of gas an hour ago.",
      "A spell for changing the weather. It moves the marker one hex, once, and somebody else gets what was coming.",
    ],
    traces: [
      "an empty jar labelled TUESDAY, ORCHARD",
      "a page of sums that ends in a small drawing of a skull",
    ],
    features: {
      landmark: true,
      special:
        "{A cloud the size of a cushion comes down, and rains on one of you.|It is Tuesday for a moment, and then it stops.|Everyone's hair stands up and points the same way.}",
    },
  },
  caravan: {
    name: "Stopped wagon train",
    glyph: "old-wagon",
    names: ["{family}'s Train", "The {word} Exodus", "Nearly There", "The Flitting"],
    sights: [
      "Thirty wagons in a ring, with all their shafts pointing up.",
      "A line of carts, piled with furniture. A grandfather clock stands on the leading one, like a lookout.",
      "Painted wagons, a sagging big top, and the bones of something with a trunk.",
    ],
    finds: [
      "The harness is all still buckled. It has just been stepped out of.",
      "The last entry in the wagon master's log is “Stopping five minutes for Mrs {family}'s hat.”",
      "The wagons have been joined up with canvas tunnels, and given street names.",
    ],
    occupants: [
      "{person} was left to mind the wagons, and has greased every axle weekly since. They want to be told that they can go.",
      "{person} has mended one wagon out of all the rest, and lacks only something to pull it. They are looking at the party's shoulders.",
      "A dancing bear survived, in a mask made from a bucket. It does the whole show nightly, and {person} wants it to have an audience just once.",
      "{person} is going through the luggage for a will, and wants witnesses. It need not be the will that they find.",
    ],
    dangers: [
      "One wagon carried lamp oil and another gunpowder, and they have been leaking toward each other for years.",
      "The wardrobes were packed on the day, and each has a few cubic feet of it inside. Opening one is a Save vs Doom, or 2d6.",
      "A Stoneshell Crab has moved into the biggest wagon, and leaves with whoever is searching it.",
    ],
    prizes: [
      "A covered wagon that needs only two watches of repair. Its cover says LIONS.",
      "A mattress stuffed with a whole town's savings. It is Oversized, holds [2d6*100] silver, and is terrible to sleep on.",
      "A sealed letter that names a place where the gas cannot come. That is where they were all going.",
    ],
    traces: ["a luggage label marked WANTED ON VOYAGE", "a horse brass, eaten as thin as a leaf"],
    features: {
      special:
        "{A single wheel comes rolling by, and lies down.|A whip cracks, and a child asks whether it is much farther.|A wardrobe stands in the path, with its back to you.}",
    },
  },
  grave: {
    name: "Mass grave",
    glyph: "tombstone",
    names: ["The {word} Pits", "{family}'s Tally", "Everybody", "The Short Service"],
    finds: [
      "The ground is springy for an acre. One small headstone says AND OTHERS.",
      "Spoons are stuck in the earth in rows, thousands of them, each scratched with a name.",
      "A long mound has a door in the end, and a boot scraper.",
    ],
    occupants: [
      "{person} is sorting the bones back into people, and has a great many left hands over. They want to know where the rest went.",
      "The dead here have formed a parish council. Their clerk, {person}, who is alive, wants a complaint about drainage carried to {town}.",
      "{person} grows wonderful marrows here, and sells them in {town}. They want it to stay a mystery.",
      "{person} was buried here by mistake, and dug out, but is dead in law. They want the register altered, or else to be some use as a corpse.",
    ],
    dangers: [
      "Those who died of the gas are still slowly turning into it. A spade lets it out: Save vs Doom or lose a point of Constitution.",
      "The dead do not mind being robbed, but insist on a swap. Whoever takes without leaving is followed home by [1d6] of them.",
      "Gibbet Ivy has rooted here, and has all the puppets that it could wish for. It is attempting a crowd scene.",
    ],
    prizes: [
      "A bucket of wedding rings worth [3d6*20] silver. Each is wanted by somebody.",
      "The first Filter Mask ever made. It has never needed a new filter, and is on its inventor, who died of something else.",
      "A sexton's spade that will not go into ground where gas is lying.",
    ],
    traces: ["a spoon with a name scratched on it", "a coffin handle, polished by use"],
    features: {
      setForage: "Barrow truffle",
      special:
        "{The ground settles under you, with a sound like many people turning over.|Somebody is calling a register, and leaving long gaps.|A row of boot toes shows through the soil, in order of size.}",
    },
  },
  garden: {
    name: "Living thing",
    glyph: "holy-oak",
    names: ["The {word} Green", "{family}'s Secret", "The Last of It", "Nobody Tell"],
    finds: [
      "Down a crack, out of the wind, is an apple tree with apples on it. It takes a moment to remember what the colour is called.",
      "A tent of window frames, puttied together, covers a few square yards of meadow. There is a bee.",
      "Behind a wall of dead thorn is a spring, with cress, and a ring of ground where the gas has never been.",
    ],
    occupants: [
      "{person} has killed four people to keep this place secret, and is tired. They want a reason not to make it more.",
      "{person} carries every drop of its water by hand, and has a bad heart. They want an heir, by tonight if possible.",
      "Everything that is left of the local god lives here, and is the size of a hare. It wants a cutting taken somewhere else.",
      "{person} found it yesterday, and has already sent word to {faction}. They have since sat under it, and want the messenger stopped.",
    ],
    dangers: [
      "People take off their masks here, and then cannot bear to put them on. To leave is a Save vs Doom.",
      "It has stayed alive by eating whatever else does. Sleepers wake with roots in their boots, and 1d6 HP the less.",
      "Any trail that the party leaves will be followed. Within a week it is firewood, unless they come and go without one.",
    ],
    prizes: [
      "A twist of seed that comes up true in poisoned ground. A settlement would give 500 silver, or take it.",
      "A comb of real honey. A spoonful heals 1d6, and there are [2d4] spoonfuls.",
      "A leaf that curls a watch before any Front. It stays fresh for a month.",
    ],
    traces: ["an apple core, kept in a snuffbox", "a green leaf, pressed in a filter tin"],
    features: {
      setForage: "Last acorn",
      special:
        "{A petal goes by on the wind.|There is a smell that makes the oldest of you sit down.|A blade of grass is stuck to somebody's boot. It is green.}",
    },
  },
  battery: {
    name: "Last stand",
    glyph: "barracks",
    names: ["Fort {family}", "The {word} Redoubt", "{family}'s Battery", "The King's Answer"],
    sights: [
      "An earthwork with twelve cannon, all aimed at the sky.",
      "A star fort, with a flag that has been eaten down to the hem.",
      "A row of huge bellows on gun carriages, drawn up to face the west.",
    ],
    finds: [
      "The red coats are still in their ranks, held up by the starch.",
      "The order of the day is nailed up: THE WEATHER WILL BE ENGAGED AT DAWN.",
      "A map table shows the Fronts as little green flags. Several have been marked as prisoners.",
    ],
    occupants: [
      "{person}, once the drummer, is now the army. They want someone with the authority to accept a surrender, or to offer one.",
      "{person} fires on every Front, and claims to have winged one. They want powder, and somebody to go out and look for blood.",
      "Nine deserters live in the magazine, the last place that anyone would look. {person} wants a pardon, and does not care who signs it.",
      "{person} is the paymaster, and has been putting by every dead man's wages. They want the next of kin found, at ten per cent.",
    ],
    dangers: [
      "Every gun is loaded, and in The Warning they go off by themselves.",
      "The sentries are dead, but nobody has relieved them. [1d6+1] of them ask for a password, which is the name of the colonel's horse.",
      "Anyone who picks up a coin here has taken the King's shilling, and the coats fall in behind them and wait for orders.",
    ],
    prizes: [
      "A rack of unissued Mailed Survival Gear. There are [1d3+1] suits, and a form to fill in.",
      "A case of signal rockets. Each of the six is a visible landmark for a watch.",
      "The regimental pay chest. It holds [2d6*100] silver, and a great many notes of hand from the colonel.",
    ],
    traces: ["a medal for gallantry against the weather", "a button of the King's Own Weather Artillery"],
    features: {
      special:
        "{A cannon goes off. Some time later, the ball comes down.|A bugle sounds the charge, and then, more quietly, something else.|A red coat marches by, in step with nobody.}",
    },
  },
};
