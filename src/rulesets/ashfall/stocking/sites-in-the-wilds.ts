import type { Tables } from "./kinds";

export const SITES_IN_THE_WILDS: Tables["siteKinds"] = {
  "glasshouse-lab": {
    name: "Plant laboratory",
    glyph: "greenhouse",
    landforms: ["thicket", "forest"],
    names: ["{word} Nurseries", "Trial Plot {Five|Nine|Twelve}", "The {family} Institute", "The Hothouse"],
    sights: [
      "A glass dome, lifted thirty feet off its footings by what grew inside.",
      "Violet lamps glow under the leaves, in rows, all night.",
      "Every vine for a mile runs the same way, like combed hair, from one broken roof.",
    ],
    finds: [
      "Each plant has a label. The labels on the newest are grown, not written.",
      "Lab coats hang on their pegs, with a gourd swelling inside each one.",
      "The flowers turn to follow whoever is carrying the most water.",
    ],
    occupants: [
      "{person} took root here two springs ago, and is not unhappy. They want to be repotted nearer to their family in {town}.",
      "{person} has bred a blight that kills the thorn, and perhaps wheat. They want it tried somewhere far from here.",
      "A gardener frame has been losing to the weeds since the Fall. It wants a new pair of shears, or permission to use fire.",
    ],
    dangers: [
      "The pollen brings a pleasant wish to lie down: Will DC 12 each hour. The lawn is full of long, low mounds.",
      "The seed pods burst at body heat, like buckshot: 2d6 within ten feet. A wet blanket fools them.",
      "Burrs from here sprout in cloth in three days, and will bring the thorn to wherever the party then is.",
    ],
    prizes: [
      "A tree whose fruit works as RadPurge. There are [1d4+2] ripe, and a cutting might take.",
      "A jar of moss that closes wounds. It has five uses as a first aid kit, and grows one back each week.",
      "A scent that the thorn takes for its own. The vines draw back from the wearer for a day.",
    ],
    traces: ["a plant label with a number for a name", "a blue apple"],
    features: { forage: "temperate", site: "untouched", ruin: { density: "light", depth: 4 } },
  },
  "lost-suburb": {
    name: "Overgrown suburb",
    glyph: "house",
    landforms: ["forest", "thicket"],
    names: ["{word} Close", "{family} Gardens", "Pleasant View", "The Avenues"],
    finds: [
      "The trees stand in crescents and cul-de-sacs. Each has grown up through a house, and wears its roof like a hat.",
      "In the deepest part of the wood is one mown lawn.",
      "Street lamps come on at dusk under the ivy, and a deer looks out of a bedroom window.",
    ],
    occupants: [
      "The residents' association has survived, with spears. {person}, its chair, wants something done about number 14.",
      "{person} lives in a different house each night, and reads the diaries. They have found out where one family buried its silver, and want a digger.",
      "Apes from a zoo have moved in, and go through the motions: they carry cases to the bus stop every morning. The old male wants a bus.",
    ],
    dangers: [
      "The swimming pools are roofed with leaves. Each is nine feet deep, smooth sided, and has something at the deep end.",
      "The pet cats have had many generations to grow. There are [1d3+1], as big as calves, and they still play with their food.",
      "One house's burglar alarm calls a private security frame, which is still under contract and has a net gun.",
    ],
    prizes: [
      "A survivalist's basement. Its owner did not reach it in time, so it holds a rifle, a gas mask and [2d6+6] rations.",
      "Forty hives in forty letter boxes. The honey is worth 100 credits a season.",
      "A complete children's encyclopedia. It is worth 2 Tech, and a teacher would give far more.",
    ],
    traces: ["a garden gnome with war paint on", "a notice about the height of hedges"],
    features: { shelter: true, site: "untouched" },
  },
  "drowned-town": {
    name: "Drowned town",
    glyph: "flood",
    landforms: ["swamp"],
    names: ["Low {word}", "{family}'s Steeple", "Wet Market", "Underfoot"],
    sights: [
      "A steeple and the top of a bus stand out of the reeds.",
      "Rows of chimneys rise from brown water, with planks laid from one to the next.",
      "Traffic lights change, red to green, a foot under the surface.",
    ],
    finds: [
      "Boats are moored to the bedroom windows. Each has an eye painted on its underside.",
      "The peat has kept everything. A man in a raincoat lies just under the water, still holding a dog's lead.",
      "Bubbles come up in a line along the high street, at the pace of someone window shopping.",
    ],
    occupants: [
      "{person} dives for tins, and can hold a breath for six minutes. They saw a dry, lit room down there, and want a second witness.",
      "{person} farms leeches that draw out radiation, and wants someone really hot to prove it on.",
      "Twelve deserters from {faction} live in the belfry. {person} wants quinine, and to know whether anyone is still looking.",
    ],
    dangers: [
      "The gas main still leaks, and lies on the water on calm nights. A lantern lights the whole street.",
      "Open manholes wait under two feet of water. Whoever wades without a pole makes a Reflex save, DC 13, or is drawn into the drains.",
      "The frogs fall silent in a moving patch forty feet long. It follows boats.",
    ],
    prizes: [
      "A jeweller's window, unbroken, eight feet down. Its trays are worth [3d6*20] credits.",
      "An airboat on a garage roof, lacking only a fan belt.",
      "A chemist's stockroom in an air pocket. It has [2d4+2] packs of purification tablets and a Marrow Stim.",
    ],
    traces: ["a tin with no label and a snail on it", "a jar with a glowing leech in it"],
    features: { site: "untouched" },
  },
  crater: {
    name: "Crater",
    glyph: "earth-crack",
    landforms: ["volcanic"],
    names: ["The {word} Bowl", "Ground Nought", "{family}'s Dimple", "The Thumbprint"],
    sights: [
      "A bowl of green glass a mile wide, with a splash frozen in the middle.",
      "Ripples stand in the glass, each taller than the last, round a pit that glows after dark.",
      "A rim of black glass spikes, which sing when the sun first strikes them.",
    ],
    finds: [
      "At the exact centre stands a telephone box, unmarked.",
      "Steps have been chipped down the inside, with a time scratched by each: how long you have left to turn back.",
      "The glass is clear here. Thirty feet down is a street, with its cars and its people.",
    ],
    occupants: [
      "{person} cuts lenses from the purest glass, and is going blind. They want one last block fetched from the middle.",
      "Pilgrims come to slide to the bottom and be changed. {person}, who hauls them out, wants one of them talked out of it.",
      "The second bomb of the pair lies here unexploded, and can talk. It wants to know whether it is too late, or still expected.",
    ],
    dangers: [
      "The sides are as slick as ice. A slip takes one round to the bottom, where the zone is severe, and an hour to climb back.",
      "At noon the bowl gathers the sun to a point that wanders over the floor: 6d6 fire.",
      "Scorpions as clear as the glass can be seen only by their last meals. There are [1d4+1].",
    ],
    prizes: [
      "A sealed army crate, hanging in the glass like a fly in amber. It holds two hazmat suits and a handheld scanner.",
      "A crust of tiny diamonds, where a coal yard stood. A day's chipping is worth [3d6*20] credits.",
      "A blade of bomb glass that never dulls. It is a machete that cuts chain.",
    ],
    traces: ["a bead of green glass that ticks on a counter", "an overshoe soled with tyre and nails"],
    features: { radiation: "moderate", site: "untouched" },
  },
  "shadow-town": {
    name: "Melted town",
    glyph: "heat-haze",
    landforms: ["volcanic"],
    names: ["{word} Glaze", "The Candles", "Ten Past Eight", "{family}'s Shadows"],
    sights: [
      "Towers have run like candles, and all lean away from the same spot.",
      "A town under a coat of glaze, as shiny as a cake.",
      "One white wall stands on the glass, with a crowd printed on it in black.",
    ],
    finds: [
      "The shadows of people are burnt on the walls. Each has been given a name, in chalk, and a cup of water.",
      "Every clock has stopped at the same minute, but for one, which is four minutes short of it and going.",
      "A cellar door has been chipped free of the glaze. The chips lie on the inside.",
    ],
    occupants: [
      "{person} takes rubbings of the shadows, and has proof that one of them is moving, a foot a year. They want to know where it is going.",
      "Glass cutters camp in the bank's vault by day. {person}, their boss, is two days from the end of the water, and wants to buy without the crew knowing.",
      "{someone} has walked here to see an ancestor's shadow, and the guide has run off with the boots. They want any way home.",
    ],
    dangers: [
      "Glass icicles hang from every eave, and a shout brings them down: Reflex DC 13, or 3d6.",
      "The wind carries glass hair. An hour without a mask takes a Fortitude save, DC 13, against a level of Exhaustion.",
      "The streets are a skin over the old cellars. Where the glaze looks black, there is nothing under it.",
    ],
    prizes: [
      "A grocer's cellar, sealed airtight in one instant. Its [3d6+10] rations are perfectly cooked.",
      "A bank's whole coinage, run into one lump. It is worth 900 credits and weighs 200 pounds.",
      "A rack of [1d3+1] silver fire suits. They count as radiation-lined clothing and desert wraps at once.",
    ],
    traces: ["a bottle slumped like a sock", "a charcoal rubbing of a running child"],
    features: { radiation: "mild", shelter: true, site: "untouched", bleak: true },
  },
  anomaly: {
    name: "Tear in the world",
    glyph: "vortex",
    landforms: ["strange"],
    names: ["The {word} Stitch", "Yesterday", "{family}'s Door", "The Wrong Way Up"],
    sights: [
      "Rain falls upward from a dry lake into a clear sky.",
      "A farmhouse hangs in the air in the middle of exploding. It has got a little further since last year.",
      "A patch of night, about an acre, with stars that are not ours.",
    ],
    finds: [
      "Your own footprints are here already, going in. They come out again one pair short.",
      "Stakes mark the edge, each with a year on it. The gaps between them are getting wider.",
      "A rope is tied to a post, and runs taut into nothing. Every so often it is tugged twice.",
    ],
    occupants: [
      "There are two of {person}, who get on well. They want someone to decide which goes home to the family in {town}.",
      "{someone} stepped in on the morning of the Fall and out again last week, with an urgent message that would have stopped it. They want to deliver it anyway.",
      "Something from the other side is wearing a surveyor, carefully. It wants to be told when it gets things wrong.",
    ],
    dangers: [
      "An hour spent close to it is a day outside. The sun, flickering, is the only sign.",
      "Down changes direction at each pulse, for one round. The loose stones rattle first.",
      "Whoever looks into it makes a Will save, DC 14, or is forgotten by one person who loves them.",
    ],
    prizes: [
      "A stone that falls sideways, always toward {town}.",
      "A frost of raw ley crystal, which grows back at each pulse. One scraping is [1d3+1] Essence.",
      "A canteen that holds whatever it held yesterday.",
    ],
    traces: ["a coin with its writing mirrored", "a pebble that casts its shadow toward the sun"],
    features: { pulses: true, bleak: true },
  },
};
