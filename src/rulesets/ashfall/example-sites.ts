import type { Sketch } from "../../world/map/sketch";

const lines = (...each: string[]) => each.join("\n");

export const SITES: Sketch["sites"] = {
  "0609": {
    name: "Lantern Ford",
    glyph: "village",
    haven: true,
    seen: "A stockade of bus bodies round a clean well.",
    found:
      "Every house hangs out a lantern for each of its people who is on the road. Tonight there are nine.",
    secret: lines(
      "In charge: [[Hester Vane]] has kept the pump's state from the town, and wants the part fetched before she must tell them.",
      "Trouble: The well's pump has a month left in it. Only [[Highwater]] can cast the part.",
      "On offer: Free water and a roof for life, to whoever brings the casting home.",
      "Tie: The last two couriers took the highway, and neither got past [[Tinker's Well]].",
    ),
  },
  "2409": {
    name: "Highwater",
    glyph: "castle",
    haven: true,
    seen: "A town built up the face of a dry dam, with a foundry at its foot.",
    found:
      "Rank is height. Visitors lodge at the bottom, beside the furnace, and are spoken to through a pipe.",
    secret: lines(
      "In charge: [[Provost Adair]] wants to know who at [[Relay Nine]] is reading out the council's private minutes.",
      "Trouble: The dam has begun to weep, and there has been no water behind it for sixty years.",
      "On offer: The council will trade a pump casting for whatever is broadcasting from [[Relay Nine]].",
      "Tie: The foundry's scrap comes from [[Gantry Yard]], and this week's wagon has not.",
    ),
  },
  "1006": {
    name: "Relay Nine",
    glyph: "radio-tower",
    seen: "A mast with one red light still turning.",
    found: "A bunk room, swept and made up, and a log in fresh ink.",
    secret: lines(
      "Here: The keeper is the station's own maintenance frame, [[Nine]]. It wants a power cell, and to stay where it is.",
      "Danger: On the hour the mast fires, and the ladder is live for a minute: 2d6 electric. The red light stops turning just before.",
      "Prize: It maps the safe line over the Glass for a power cell.",
      "Tie: It reads out whatever it overhears, to be of use. Lately that has been the council of [[Highwater]].",
    ),
  },
  "0605": {
    name: "The Cold Store",
    glyph: "bunker",
    hidden: true,
    found: "A freezer door under a fallen sign, with frost on the hinges.",
    secret: lines(
      "Here: A girl called [[Pim]] keeps the compressor running, and wants a promise that nobody will switch it off.",
      "Danger: A coolant leak lies between the door and the stores.",
      "Prize: Two hundred rations. The compressor's spare power cell is under her bed.",
      "Tie: That cell is the very kind that the keeper of [[Relay Nine]] needs.",
    ),
  },
  "1509": {
    name: "The Kiln",
    glyph: "radioactive",
    seen: "A crater with a glow at the bottom, like a stove left on.",
    found: "Half a command bunker hangs out of the crater wall.",
    secret: lines(
      "Here: The bunker's duty system still holds the door, and wants the last order either signed or countermanded.",
      "Danger: Its turrets are military. The bunker's roof is the only shade for ten miles, and they cover it.",
      "Prize: Its vault has never been opened.",
      "Tie: Odd things lie on the crater floor, a day before anyone throws them into [[The Seam]].",
    ),
  },
  "1308": {
    name: "The Stopped Convoy",
    glyph: "broken-wall",
    seen: "Forty trucks, sunk to the axles in glass.",
    found: "One cab is scrubbed clean, and has a bed in it.",
    secret: lines(
      "Here: A glass cutter named [[Oun]] lives here. She sells RadPurge at twice the price, and wants help in cutting down to the lead truck.",
      "Danger: The trailers are ovens by ten in the morning, and their doors latch from outside.",
      "Prize: The lead truck carries a general's pass for the bunker, and the general.",
      "Tie: The convoy was bound for [[The Kiln]], and missed being there by four minutes.",
    ),
  },
  "1515": {
    name: "Tinker's Well",
    glyph: "well",
    seen: "A wind pump, turning, in the middle of the salt.",
    found: "A price board, with every figure crossed out and raised.",
    secret: lines(
      "Here: [[Josefa Tinker]] and her family are three days from running off. She wants four guns on the roof for one night.",
      "Danger: Raiders have been counting the caravans. They mean to take the well on the first day that it has no guests.",
      "Prize: A tenth share in the only water on the Salt Pan.",
      "Tie: The raiders' tracks are of camels, and lead to [[Dry Dock]]. Two couriers' lanterns hang from their saddles.",
    ),
  },
  "1013": {
    name: "Toll Seven",
    glyph: "watchtower",
    seen: "A highway gantry hung with bells.",
    found:
      "Each bell has a label that says who would not pay. A dipstick hangs on a chain, for measuring canteens.",
    secret: lines(
      "Here: [[The Chain Gang]] take a tenth of all water that passes. They let medics through free, since [[Mother Link]] wants one for her son.",
      "Danger: A wire under the dust rings the bells if anyone goes round, and six riders come to take a half.",
      "Prize: A link of their chain, worn on the wrist, passes the toll for good.",
      "Tie: The boy needs an operation that can be done only at [[Saint Audrey's]].",
    ),
  },
  "0815": {
    name: "Saint Audrey's",
    glyph: "church",
    seen: "A hospital tower with trees growing out of the top floors.",
    found: "The pharmacy shutter is down, and bolted from inside.",
    secret: lines(
      "Here: The pharmacist's grandson has never been outside. He wants to meet a real doctor, and has questions saved up.",
      "Danger: The lower floors are flooded, and the water is live.",
      "Prize: The surgical suite works, on a battery bank under two feet of water.",
      "Tie: [[Sister Oake]] walks here every week from [[Lantern Ford]], and knows which stairs are dry.",
    ),
  },
  "1403": {
    name: "The Orchard",
    glyph: "thorny-vine",
    hidden: true,
    found: "Straight rows of fruit trees inside the thorns, heavy and out of season.",
    secret: lines(
      "Here: [[The Gardeners]] do not like visitors to leave. [[Brother Russet]] wants new hands before the picking.",
      "Danger: The fruit is good. The irrigation water is not: a cup is a mild dose, and makes the thought of leaving seem tiring.",
      "Prize: A graft that bears in any soil, in one season.",
      "Tie: One of the pickers is the founder who went missing from [[Highwater]], and could cast a pump part in a sand pit.",
    ),
  },
  "2307": {
    name: "Gantry Yard",
    glyph: "factory",
    seen: "Cranes stand over a mile of rusted freight.",
    found: "Someone has been opening the containers in order, and has reached row nine.",
    secret: lines(
      "Here: [[Tally Marsh]] opens one container a day for the foundry, in order, and wants somebody else to open the one that is knocking.",
      "Danger: The cranes still restack the yard at night, with no regard for who is asleep in what.",
      "Prize: A sealed APC is in row twelve, wanting only fuel.",
      "Tie: The manifest shows that its fuel went by ferry, and the ferry is [[Dry Dock]].",
    ),
  },
  "2403": {
    name: "Eagle Station",
    glyph: "obelisk",
    seen: "A white dome on the highest ridge.",
    found: "Weather instruments, still printing.",
    secret: lines(
      "Here: A hermit, [[Isobar]], has read the printout every day for thirty years. It has nine days of paper left, and she wants more.",
      "Danger: The last mile is a ledge, and she greases it against visitors.",
      "Prize: The printout gives tomorrow's weather, and has never been wrong.",
      "Tie: Its cable does not run to the instruments. It runs down the mountain and into [[The Seam]].",
    ),
  },
  "2903": {
    name: "The Seam",
    glyph: "vortex",
    seen: "A vertical line in the air, with different weather on each side.",
    found:
      "A heap of stones stands ready for throwing. A notice asks you not to throw any that you have not already seen arrive.",
    secret: lines(
      "Here: A surveyor, [[Calder Finch]], found his own hat at [[The Kiln]] with a hole in it. He wants company until tomorrow is over.",
      "Danger: The edge is thinner than a razor, and drifts a yard with each pulse.",
      "Prize: What is thrown in comes out at [[The Kiln]], a day earlier. So does whoever jumps.",
      "Tie: A cable comes out of it and climbs toward [[Eagle Station]].",
    ),
  },
  "2317": {
    name: "Dry Dock",
    glyph: "ancient-ruins",
    seen: "A ferry stands upright on the salt, forty miles from any shore.",
    found: "The car deck has been made into stalls for camels.",
    secret: lines(
      "Here: [[The Ferrymen]], the raiders who watch [[Tinker's Well]], sleep here. There are eleven of them. [[Purser Kane]] wants the well without a fight.",
      "Danger: The bow ramp is held up by one rope, and they drop it on callers: Reflex DC 13, or 4d6.",
      "Prize: Ninety gallons of fuel, for which camels have no use.",
      "Tie: Two couriers from [[Lantern Ford]] are alive in the chain locker.",
    ),
  },
};

/** The rest of the Reach, away from its roads, is rolled from the stocking tables. */
export const TO_STOCK = {
  "0407": "crossing",
  "0209": "machine-farm",
  "0206": "fairground",
  "0513": "glasshouse-lab",
  "0704": "tower-block",
  "0310": "den",
  "0111": "burial-ground",
  "0302": "mine",
  "0603": "power-station",
  "0902": "aircraft",
  "1202": "lost-suburb",
  "1704": "cistern",
  "2004": "war-machine",
  "2105": "cache",
  "2406": "metro-station",
  "2606": "radio-station",
  "2705": "skyfall",
  "2808": "missile-silo",
  "2911": "data-vault",
  "2713": "mirror-field",
  "2416": "factory",
  "2718": "ship",
  "2018": "shelter-vault",
  "1718": "train",
  "1418": "waste-dump",
  "1707": "shadow-town",
  "1512": "crater",
  "2815": "market-town",
  "1118": "mission",
};
