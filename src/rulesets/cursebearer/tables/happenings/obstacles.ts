import type { Glyph } from "../../../../base/glyphs";
import type { WrittenEffect } from "../effects";
import { COMPONENTS, FOOD, HERBS, MATERIALS } from "../terms";
import { BARREN, BUILT, GREEN, SNOWS, WET } from "./prompt";

type Outcome = [aloud: string, effect: WrittenEffect];

function obstacle(
  [name, glyph, ...words]: [string, Glyph, ...string[]],
  terrains: string[],
  [aloud, text, passed]: [aloud: string, waysPast: string, passed: string],
  bettered: Outcome,
  failed: Outcome,
) {
  const outcome = ([aloud, effect]: Outcome) => ({ aloud, effect });
  const outcomes = { passed: { aloud: passed }, bettered: outcome(bettered), failed: outcome(failed) };
  return { name, glyph, words, terrains, aloud, text, ...outcomes };
}

const found = (finds: string) => ({ finds, uses: "1d4" });
const hurt = (damage: string) => ({ damage, onOne: true });

/** An outcome that falls on one of them falls on whoever made the Test. */
export const OBSTACLES = {
  rapids: obstacle(
    ["Rapids", "waterfall", "torrent"],
    ["forest", "hills", "jungle", "mountains"],
    [
      "You hear it for an hour before you see it. A whole tree goes by, end over end.",
      "Strength swims a line across. Awareness finds where the deer cross. Intellect fells a trunk in the right place.",
      "The last of you crawls out on the far stones, deaf and whole.",
    ],
    ["You cross dry above the knee, and find a pool where the salmon are queueing.", found(FOOD)],
    [
      "The line goes slack. A long way down the bank, somebody is coughing.",
      { hazard: "soaked-through", onOne: true, food: "lost" },
    ],
  ),
  flood: obstacle(
    ["A river in flood", "flood", "flood", "ford", "river"],
    [...GREEN, "marsh"],
    [
      "The path goes down into brown water, and comes out again a bowshot off. A hen house sails between.",
      "Awareness reads the ripples for the old ford. Strength anchors a chain of linked arms. Intellect makes a raft of what floats by.",
      "It comes up to your chins, stays there for ten long paces, and goes down.",
    ],
    ["You get over, and catch the hen house on its way round the bend.", found(FOOD)],
    ["The bottom is not where it was. The packs go under, and come up heavier.", { food: "spoiled" }],
  ),
  gorge: obstacle(
    ["A gorge", "earth-crack", "gorge", "chasm", "ravine", "canyon"],
    ["hills", "mountains", "desert", "ashlands", "forest"],
    [
      "The ground stops. Birds are flying about below you, and the far side is near enough to talk to.",
      "Strength climbs down and up. Awareness finds the place where it narrows. Intellect rigs a line.",
      "You look back from the other lip. All that, for forty feet.",
    ],
    [
      "On a ledge half way you meet someone who tried it alone. He has no more use for his rope.",
      found(MATERIALS),
    ],
    ["A handhold comes away, and you are still holding it when you land.", hurt("1d8")],
  ),
  bridge: obstacle(
    ["A broken bridge", "stone-bridge", "broken bridge", "fallen bridge"],
    [...GREEN, ...BUILT],
    [
      "The bridge goes out boldly for three arches, and starts again after the fifth.",
      "Strength jumps from pier to pier. Intellect makes a span of the toll-house door. Attunement finds that the missing arches still bear those who do not look.",
      "You cross one at a time, and nobody says anything clever.",
    ],
    ["In the stump of the middle pier is the purse that the masons walled up for luck.", { coins: 5 }],
    [
      "The last stone tips like a plate. You keep hold of the edge, but not of the bag.",
      { ...hurt("1d4"), food: "lost" },
    ],
  ),
  cliff: obstacle(
    ["A cliff", "peaks", "cliff", "cliffs", "scarp", "stair"],
    ["hills", "mountains", "desert", "ruins"],
    [
      "There were steps here once. You can see the top ten of them, a long way up.",
      "Strength leads the climb. Awareness follows the goat droppings. Intellect builds a hoist.",
      "You roll over the top, and lie there being fond of the ground.",
    ],
    ["The ledges are thick with woundwort that nobody else could reach.", found(HERBS)],
    [
      "The route runs out, twice. It is dusk before the last pack is dragged up by hand.",
      { hazard: "hard-haul" },
    ],
  ),
  thorns: obstacle(
    ["A wall of thorns", "thorny-vine", "thorn", "thorns", "briars", "thicket"],
    ["heath", "forest", "jungle", "blight", "farmland"],
    [
      "The briars are as thick as your leg and higher than a barn. There is a suit of armour in them, well off the ground.",
      "Strength hacks. Awareness finds the badgers' tunnel. Presence asks nicely, which nobody has tried.",
      "You come out backwards, with most of your clothes.",
    ],
    ["In the middle is a clearing where the blackberries are as big as plums.", found(FOOD)],
    ["The way that you cut closes behind you, and then it starts to tighten.", { damage: "1d4" }],
  ),
  deadfall: obstacle(
    ["A windthrow", "dead-wood", "windthrow", "deadfall", "fallen trees"],
    ["forest", "jungle", "blight"],
    [
      "Every tree for a mile has been laid flat, all pointing away from the same spot.",
      "Strength goes over and Awareness goes under. Attunement can tell whether what did it is still in the middle.",
      "You walk the last trunk like a plank, and step down on to honest earth.",
    ],
    ["At the centre is a scorched hollow, with some bits of eggshell as thick as slates.", found(COMPONENTS)],
    ["A bent bough has been waiting years for someone to step just there.", hurt("1d6")],
  ),
  bog: obstacle(
    ["A quaking bog", "reed", "bog", "quagmire", "quicksand", "causeway"],
    [...WET, "heath", "tundra"],
    [
      "The ground is bright green and perfectly flat. When you stamp, a tree shakes fifty paces off.",
      "Awareness finds the sunken causeway with a pole. Intellect weaves mud shoes. Strength pulls people out.",
      "You reach a stone that stays where it is put, and all stand on it together.",
    ],
    [
      "Your pole knocks on a keg of butter, sunk here by someone's ancestors. It is strong, but it is butter.",
      found(FOOD),
    ],
    [
      "You go in to the armpits, and the bog lets out a breath that it has held for centuries.",
      { hazard: "marsh-gas", onOne: true },
    ],
  ),
  pass: obstacle(
    ["A snowbound pass", "snowing", "pass", "drifts"],
    SNOWS,
    [
      "The way is marked with tall poles. Further up, only the tips show, and then not even those.",
      "Strength breaks the trail. Awareness tells sound snow from slab. Intellect waits for the night's crust.",
      "The wind changes sides, and the ground begins to go down.",
    ],
    ["You tread on a chimney. The hospice under it is empty, and its medicine chest is not.", found(HERBS)],
    [
      "There is a soft thump, and the whole slope sets off downhill with you in it.",
      { hazard: "buried-in-snow", onOne: true },
    ],
  ),
  ice: obstacle(
    ["Rotten ice", "frozen-block", "ice", "glacier", "frozen lake"],
    SNOWS,
    [
      "The ice is grey, and sings when you step on it. Something pale keeps pace with you underneath.",
      "Awareness goes by the note. Intellect spreads the weight on poles. Presence keeps everyone from running.",
      "The singing stops. It is a while before you believe that this is land.",
    ],
    [
      "You pass a line that someone set and never came back for. It has been catching fish ever since.",
      found(FOOD),
    ],
    ["The note goes up, and up, and breaks.", { hazard: "icy-water", onOne: true }],
  ),
  landslip: obstacle(
    ["A landslip", "falling-rocks", "landslip", "landslide", "rockfall", "scree"],
    ["hills", "mountains", "ashlands", "heath"],
    [
      "Half the hill is lying across the way. There is a roof in it, and it has not finished moving.",
      "Awareness picks the stones that have settled. Strength goes fast. Intellect brings the rest down first.",
      "Behind you a boulder turns over, like a sleeper, and lies still.",
    ],
    ["You go through the buried farm by way of its dairy.", found(FOOD)],
    ["Somebody sneezes.", { damage: "1d4" }],
  ),
  dunes: obstacle(
    ["A sea of dunes", "desert", "dunes", "sands"],
    ["desert"],
    [
      "From the top of the first dune you can see the other four hundred.",
      "Awareness keeps to the hard windward sides. Intellect goes by night. Presence keeps the line moving.",
      "Gravel crunches underfoot. You could kiss it.",
    ],
    ["Between two dunes the wind has laid bare a spice merchant, and his stock.", found(COMPONENTS)],
    [
      "Noon catches you at the bottom of a bowl, with the sides running like water.",
      { hazard: "scalding-wind", onOne: true },
    ],
  ),
  vents: obstacle(
    ["A field of vents", "volcano", "vents", "lava", "fumaroles"],
    ["ashlands", "blight"],
    [
      "The ground is full of yellow mouths, and they are taking turns to breathe.",
      "Intellect learns the order. Awareness watches where the beetles walk. Strength runs.",
      "You come out with your buckles black and your eyebrows short.",
    ],
    ["You have the rhythm so well that there is time to stop and chip off some crystals.", found(COMPONENTS)],
    ["One of them goes out of turn.", { hazard: "choking-smoke" }],
  ),
  battlefield: obstacle(
    ["An unfinished battle", "crossed-swords", "battle", "battlefield"],
    ["heath", "farmland", ...BARREN],
    [
      "Two armies of bones lie across your way. As the sun touches them, they start feeling about for their weapons.",
      "Presence passes as heralds. Intellect knows how the day went, and where the gap opened. Attunement walks unseen.",
      "A dead sentry asks who is winning, and lets you by without an answer.",
    ],
    ["A surgeon with no jaw takes you for the relief, and hands over his bag.", found(HERBS)],
    ["A trumpet sounds, and you are exactly where the cavalry went.", { ...hurt("1d6"), burden: 1 }],
  ),
  gate: obstacle(
    ["A barred gate", "medieval-gate", "barred", "barricade", "portcullis"],
    BUILT,
    [
      "The gate is shut, and has been for so long that there is a nest in the keyhole. Somebody behind it asks your business.",
      "Presence talks it open. Intellect finds the postern. Strength goes over the top.",
      "A wicket opens, just wide enough, and shuts on your heel.",
    ],
    ["The porter has had nobody to talk to for years, and tells you everything.", { rumour: true }],
    ["You get through, to the sound of a gong being beaten by someone who enjoys it.", { alarm: 2 }],
  ),
  rubble: obstacle(
    ["A fallen street", "broken-wall", "rubble", "collapse"],
    BUILT,
    [
      "The houses on both sides have knelt down in the street. The only way on is through their bedrooms.",
      "Intellect knows which walls are holding. Awareness follows a cat. Strength shifts a beam.",
      "You climb out of a wardrobe on to the pavement.",
    ],
    ["You pass through a workshop, upside down, with everything still on its hooks.", found(MATERIALS)],
    ["A ceiling lets go, with two centuries of soot on top of it.", { hazard: "choking-smoke" }],
  ),
  fog: obstacle(
    ["A standing fog", "fog", "fog", "mist"],
    [...WET, "blight", "heath", "water"],
    [
      "The fog has an edge like a wall. A rope leads into it, and somebody has cut the rope.",
      "Attunement feels which way it is leaning. Presence keeps a roll call going. Awareness steers by the slope of the light.",
      "You come out all at once, and count each other.",
    ],
    [
      "Someone goes along beside you for a while, talking, and is not there when it clears.",
      { rumour: true },
    ],
    [
      "You are in there for what feels like a week. One of you answers to the wrong name for an hour.",
      { burden: 1 },
    ],
  ),
  race: obstacle(
    ["A tide race", "vortex", "whirlpool", "reef", "shoals"],
    ["water"],
    [
      "Ahead, the water is going downhill. It turns slowly round a hole that has a mast sticking out of it.",
      "Intellect works out slack water. Strength rows. Awareness finds the eddy that runs the other way.",
      "It lets go of the keel with a sound like a kiss.",
    ],
    ["You skim the rim, and pick a cask out of what is going round.", found(FOOD)],
    ["You go round three times, bailing with everything that you own.", { food: "lost", burden: 1 }],
  ),
};
