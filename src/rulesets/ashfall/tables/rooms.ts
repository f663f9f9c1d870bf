import type { Glyph } from "../../../base/glyphs";
import type { Creature, Prompt } from "../../../base/prompts";
import { promptTable } from "../../../base/tables";
import { STATS } from "./encounters/prompt";

/** A name, an icon, the words to read aloud, and the prize that it may hold. */
const room = (title: string, glyph: Glyph, aloud: string, text: string): Prompt => ({
  text,
  scene: { title, glyph, aloud },
});

const anyRuin = promptTable("Rooms of any ruin", [
  room(
    "The stairwell",
    "dungeon-gate",
    "Every step has a shoe on it, in pairs, largest at the bottom.",
    "The smallest pair is stuffed with 40 credits.",
  ),
  room(
    "The canteen",
    "meal",
    "The tables are laid for a party. The banner says SORRY YOU ARE LEAV.",
    "Six rations, wrapped as presents.",
  ),
  room(
    "The washroom",
    "water-drop",
    "One tap drips. A fern the size of a car has grown up to meet it.",
    "The tank behind the wall holds a day's clean water for four.",
  ),
  room(
    "The lockers",
    "ammo-box",
    "Every locker has been forced but one, which has been welded shut and then painted with flowers.",
    "A pistol, a wedding dress, and an address two days away.",
  ),
  room(
    "The manager's office",
    "quill-ink",
    "A skeleton sits at the desk, feet up. Someone keeps its in-tray filled with fresh leaves.",
    "The master key card is marking its place in a novel.",
  ),
  room(
    "The lift shaft",
    "hole",
    "The doors are wedged open on a long drop. A knotted sheet goes down it, and is still swinging.",
    "Fifty feet of sound cable, and a dropped toolkit on the roof of the car.",
  ),
  room(
    "The boiler room",
    "power-generator",
    "The boiler has been given a face, in chalk. There are offerings in front of it.",
    "Among the offerings are two charged power cells.",
  ),
  room(
    "The records room",
    "bookshelf",
    "Wasps have chewed the files into a paper cathedral. You can still read words on its walls.",
    "One buttress is a plan of this building, with every room on it.",
  ),
  room(
    "The crèche",
    "house",
    "Tiny chairs stand in a ring. A toy in the middle says, “Is it my turn?”",
    "The toy runs on a cell that never goes flat, and never stops talking.",
  ),
  room(
    "The barricade",
    "brick-wall",
    "Desks are piled to the ceiling against a door. They are on your side of it.",
    "The defenders' last box of cartridges, unopened.",
  ),
  room(
    "The server room",
    "microchip",
    "Black cabinets stand in rows. One green light blinks faster as you come near.",
    "A working drive, with the last week's news on it.",
  ),
  room(
    "The loading bay",
    "cartwheel",
    "A van is jammed under the shutter, nose out. It very nearly made it.",
    "Its tank is a third full, and its tyres are good.",
  ),
  room(
    "The last camp",
    "campfire",
    "Four bedrolls lie round a cold stove. Three have been rolled up neatly.",
    "In the fourth is a diary that names the next hazard.",
  ),
  room(
    "The atrium",
    "holy-oak",
    "A tree has come up through the floor and out by the roof, wearing the reception desk like a collar.",
    "A hive in the fork holds four rations of honey.",
  ),
]);

const medical = promptTable("Rooms of a hospital or laboratory", [
  room(
    "Triage",
    "first-aid-kit",
    "Rows of chairs face a sign that says NOW SERVING 41. As you watch, it turns to 42.",
    "Ticket 42 is on the floor, and opens the drug hatch: two stims.",
  ),
  room(
    "The long ward",
    "bunk-beds",
    "Every bed is made but the last, which has been slept in.",
    "A medical kit is taped beneath it.",
  ),
  room(
    "The theatre",
    "scalpel",
    "Six steel arms hang over the table, holding their places. One is still holding a stitch.",
    "The arms will finish one operation on whoever lies down.",
  ),
  room(
    "The animal house",
    "round-bottom-flask",
    "All the cages are open. The keys have been hung back on their hook, very low down.",
    "Three doses of RadPurge, in a feed bin.",
  ),
  room(
    "The mortuary",
    "death-skull",
    "The drawers are labelled with names. Lately someone has added PICKLES and BEANS.",
    "Eight rations in jars. One drawer is still as first labelled.",
  ),
  room(
    "The scanner",
    "radioactive",
    "A white ring hums. Every spoon, key and buckle in the building is stuck to it.",
    "Among them are an implant and the key to the pharmacy.",
  ),
  room(
    "Isolation",
    "poison-gas",
    "Behind glass, a sealed suit sits on a bed. A game of noughts and crosses is drawn on both sides of the pane.",
    "The suit is whole, and empty.",
  ),
]);

const military = promptTable("Rooms of a bunker or vault", [
  room(
    "The guardroom",
    "barracks",
    "A sign says HAVE YOUR PASS READY. Under it lies someone who has.",
    "The pass still quiets one security system.",
  ),
  room(
    "Decontamination",
    "raining",
    "Nozzles turn to follow you, cough, and blow a little dust.",
    "The filter behind them would purify a settlement's well for a year.",
  ),
  room(
    "The bunks",
    "bunk-beds",
    "Days are scratched on the wall in fives. They go round the room twice, and the handwriting gets younger.",
    "A still, and a gallon of what it made.",
  ),
  room(
    "The map room",
    "treasure-map",
    "A table shows this whole country in little lamps. Three of them are lit.",
    "The lamps mark places that still have power.",
  ),
  room(
    "The armoury",
    "ammo-box",
    "The racks hold two hundred rifles, carefully carved from wood.",
    "The real one that they were copied from is third from the end.",
  ),
  room(
    "The two keys",
    "cog",
    "Two consoles stand twelve feet apart, each with a key. One key has been turned.",
    "Turning both now only opens the officers' pantry: twelve rations.",
  ),
  room(
    "The sun room",
    "sun",
    "A beach is painted on the wall. The paint is worn through where people have touched the sea.",
    "Four growing lamps, in working order.",
  ),
]);

const works = promptTable("Rooms of a factory or station", [
  room(
    "The clocking hall",
    "hourglass",
    "A rack holds five hundred time cards. One was punched this morning.",
    "Fifty years of wage packets have piled up in its owner's slot: 120 credits.",
  ),
  room(
    "The line",
    "factory",
    "A belt jerks forward a foot. An arm fits nothing to nothing, and a lamp says PASS.",
    "The arm's motor is as good as new, and takes two to carry.",
  ),
  room(
    "The turbine hall",
    "power-generator",
    "Swallows fly in and out of a machine as big as a church. It turns a little in the draught.",
    "As much copper as they can carry.",
  ),
  room(
    "The control room",
    "radar-dish",
    "Every switch has a paper label. All of them say NO, except one that says NOT YET.",
    "That one gives the whole building light for an hour.",
  ),
  room(
    "The stores",
    "toolbox",
    "Shelves go up out of sight. A trolley glides to your feet and waits for a part number.",
    "It fetches any one spare part, if asked in numbers.",
  ),
  room(
    "The vats",
    "acid",
    "A catwalk crosses three tanks. In the middle one a hard hat floats, going slowly round against the others.",
    "The third tank is a drum's worth of usable fuel.",
  ),
  room(
    "The crane cab",
    "watchtower",
    "A glass cab hangs over the floor, with a flask on the seat. Its hook holds a crate just out of reach.",
    "The crate holds a water pump, still in its grease.",
  ),
]);

const vessel = promptTable("Rooms of a ship, train or aircraft", [
  room(
    "The hold",
    "ammo-box",
    "Ten thousand yellow ducks have burst their crates. Something has waded through them.",
    "One crate marked DUCKS is full of smuggled stims: three are still good.",
  ),
  room(
    "The galley",
    "cooking-pot",
    "The floor is tilted, and everything loose has gone to one corner. The pot on the stove has been wedged level.",
    "Five rations, and a very good knife.",
  ),
  room(
    "First class",
    "beer-stein",
    "The passengers are all in their seats, wearing sleep masks. Someone has tucked them in.",
    "Rings and watches worth 90 credits.",
  ),
  room(
    "The controls",
    "compass",
    "A calm voice says, “Pull up,” in the tone of one that has stopped expecting it.",
    "A working radio, which takes an hour to unbolt.",
  ),
  room(
    "The engine",
    "cog",
    "The engine has been taken apart and laid out in order of size. One piece is missing, and its outline is chalked.",
    "A full toolkit, and a note of where the piece can be had.",
  ),
  room(
    "The mail room",
    "scroll-unfurled",
    "Every letter has been opened. The replies are stacked by the door, stamped and ready.",
    "One letter gives the combination of a safe, and its address.",
  ),
  room(
    "The crew's berths",
    "bunk-beds",
    "Hammocks hang in the gloom, all swaying but one.",
    "A flare gun and two flares.",
  ),
]);

const underground = promptTable("Rooms of a mine or tunnel", [
  room(
    "The lamp room",
    "gold-mine",
    "Brass tags hang on a board marked IN and OUT. Nine are still IN, and they are polished.",
    "Two helmet lamps that wind up.",
  ),
  room(
    "The junction",
    "cartwheel",
    "Rails go three ways. One pair is bright with use.",
    "A hand car, which folds for carrying.",
  ),
  room(
    "The pump chamber",
    "well",
    "Tide marks ring the walls, each with a date. The highest is dated next month.",
    "A hand pump and forty feet of hose.",
  ),
  room(
    "The mushroom beds",
    "herbs-bundle",
    "White caps grow in long mounds, each about six feet by two.",
    "Seven rations, for those who do not ask.",
  ),
  room(
    "The refuge",
    "bunker",
    "A steel door has been hammered on from both sides.",
    "Four breathing masks with an hour in each.",
  ),
  room(
    "The air shaft",
    "sun",
    "A coin of daylight lies on the floor. Everything that ever fell down here is heaped round it.",
    "A courier's satchel, with a paid-for parcel in it.",
  ),
  room(
    "The powder store",
    "powder-bag",
    "The floor is laid with felt, and slippers wait by the door. The boxes are sweating.",
    "Three charges, which must not be dropped.",
  ),
]);

const civic = promptTable("Rooms of a shop, school or home", [
  room(
    "The foyer",
    "shop",
    "A cardboard man welcomes you. He has been shot many times, and mended each time with tape.",
    "The till behind him was never noticed: 60 credits.",
  ),
  room(
    "The hall",
    "three-friends",
    "Three hundred camp beds face a stage. A vote is chalked up there: STAY 149, GO 151.",
    "The route of those who went is pinned to the curtain.",
  ),
  room(
    "The classroom",
    "book-cover",
    "The board says WHAT I WILL DO WHEN IT IS OVER. The answers are still pegged on a string.",
    "A microscope, and a cupboard of seeds in labelled twists.",
  ),
  room(
    "The pool",
    "waves",
    "A village of tents stands in the deep end. The ladder has been pulled down after.",
    "Twenty water purification tablets.",
  ),
  room(
    "The show flat",
    "house",
    "A perfect home, with wax fruit in a bowl. The fruit has been gnawed to the wire.",
    "The bedding is real, and so is the solar panel.",
  ),
  room(
    "The cinema",
    "crystal-ball",
    "Four seconds of a kiss play over and over on a torn screen. The front row has fresh cushions.",
    "The projector's lens and its power cell.",
  ),
  room(
    "The pet shop",
    "footprint",
    "The tanks are dry and the cages burst. A voice overhead says, “Who's a pretty boy? Run.”",
    "Animal antibiotics, which work on people.",
  ),
]);

const dweller = (text: string, creature: Creature): Prompt => ({
  text,
  creature: { ...creature, near: true },
});

const occupants = promptTable("Who is in a room", [
  dweller(
    "A scavenger has been stuck here for three days, afraid of the next room. She offers half of a map.",
    { temper: 3, stats: STATS.drifter },
  ),
  dweller("Blind hounds have whelped in the corner. They hunt by sound, and will not leave the pups.", {
    number: "1d3+1",
    temper: -2,
    stats: STATS.hound,
  }),
  dweller("A caretaker drone wants them to sign the visitors' book. It defends whoever has signed.", {
    temper: 1,
    stats: STATS.drone,
  }),
  dweller(
    "Looters are quarrelling over shares of what they have not found yet. Each would hire the party against the rest.",
    { number: "1d3+1", stats: STATS.gunhand },
  ),
  dweller(
    "Rats in tiny harnesses are dragging things off to someone in the walls, who will trade through a hole.",
    { number: "3d6", temper: 2, stats: STATS.vermin },
  ),
  dweller(
    "An old man says that he owns the building, and has the deeds. He wants rent, and knows every hazard in it.",
    { stats: STATS.drifter },
  ),
  dweller(
    "Something large is asleep across the far door. It came in when it was small, and cannot get out.",
    { temper: -3, stats: STATS.brute },
  ),
  dweller("Children are here on a dare, and one has gone on alone. They will not go home without her.", {
    number: "1d3+1",
    temper: 3,
  }),
  dweller("Leatherwings hang from the ceiling like coats. A light wakes them.", {
    number: "1d4",
    temper: -2,
    stats: STATS.flier,
  }),
  dweller(
    "A deserter has wired the room to blow, and has forgotten where it is safe to stand. He has not moved since yesterday.",
    { temper: 2, stats: STATS.gunhand },
  ),
  dweller(
    "Pilgrims are copying a safety notice, which is their scripture. They ask what “lanyard” means, and will act on the answer.",
    { number: "1d4+1", temper: 2, stats: STATS.drifter },
  ),
  dweller(
    "A voice on the intercom offers to open doors, if they will carry its memory core outside to see the sky.",
    { temper: 3 },
  ),
  dweller("A trapper is laying snares for whoever comes next, and is embarrassed to be early.", {
    temper: -1,
    stats: STATS.gunhand,
  }),
  dweller(
    "A guard robot has lost its legs, and asks to be carried on its rounds. It shoots at whatever they say is an intruder, once.",
    { stats: STATS.drone },
  ),
]);

/** A ruin's rooms come from the table for what it once was, and from "rooms". A row's result is the room's prize. */
export const roomTables = {
  rooms: anyRuin,
  "rooms-medical": medical,
  "rooms-military": military,
  "rooms-works": works,
  "rooms-vessel": vessel,
  "rooms-underground": underground,
  "rooms-civic": civic,
  "room-occupants": occupants,
};
