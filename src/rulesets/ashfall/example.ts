import type { Opening } from "../../kit/opening";
import { type Sketch, sketchAtlas } from "../../world/map/sketch";
import { COLD_STORE, GANTRY_YARD, KILN, SAINT_AUDREYS } from "./example-ruins";
import type { Ashfall } from "./schemas";

// The Cinder Reach. Between its two towns lies the Glass: a trail goes straight over it, and the old highway
// goes the long way round through the Salt Pan, where there is no water but Tinker's Well.

const ROWS = [
  "mmmmmmmm..tttttttt..mmmmmmmvvv",
  "mmmmmm....ttttttttt..mmmmmvvvv",
  "mmmm.....tttttttttt...mmmm.vvv",
  "mm...rr...tttttttt.....mm...vv",
  "m...rrrr....ttttt............v",
  ".....rr.......tt..c....rr.....",
  "............ccc.cccc..rrr.....",
  "...........ccccccccc...r......",
  "..........cccccccccc..........",
  "...........cccccccc........mm.",
  "..t.........cccccc........mmmm",
  ".ttt.........ccc..........mmmm",
  ".tttt......................mmm",
  "wtttt..r.....................m",
  "wwtt..rr......................",
  "www....................r......",
  "wwww..................rr......",
  "wwwww..............mm.........",
  "wwwwwww..........mmmmm.....www",
  "wwwwwwwww.......mmmmmmm..wwwww",
];

const SITES: Sketch["sites"] = {
  "0609": {
    name: "Lantern Ford",
    glyph: "village",
    haven: true,
    seen: "A stockade of bus bodies round a clean well.",
    secret: "The well's pump has a month left in it. Only Highwater can cast the part.",
  },
  "2409": {
    name: "Highwater",
    glyph: "castle",
    haven: true,
    seen: "A town built up the face of a dry dam, with a foundry at its foot.",
    secret: "The council will trade a pump casting for whatever is broadcasting from Relay Nine.",
  },
  "1006": {
    name: "Relay Nine",
    glyph: "radio-tower",
    seen: "A mast with one red light still turning.",
    found: "A bunk room, swept and made up, and a log in fresh ink.",
    secret:
      "The keeper is the station's own maintenance frame. It maps the safe line over the Glass for a power cell.",
  },
  "0605": {
    name: "The Cold Store",
    glyph: "bunker",
    hidden: true,
    found: "A freezer door under a fallen sign, with frost on the hinges.",
    secret: "Two hundred rations, and a coolant leak between them and the door.",
  },
  "1509": {
    name: "The Kiln",
    glyph: "radioactive",
    seen: "A crater with a glow at the bottom, like a stove left on.",
    found: "Half a command bunker hangs out of the crater wall.",
    secret: "Its vault has never been opened. The bunker's roof is the only shade for ten miles.",
  },
  "1308": {
    name: "The Stopped Convoy",
    glyph: "broken-wall",
    seen: "Forty trucks, sunk to the axles in glass.",
    found: "One cab is scrubbed clean, and has a bed in it.",
    secret: "A glass cutter named Oun lives here. She sells RadPurge at twice the price.",
  },
  "1515": {
    name: "Tinker's Well",
    glyph: "well",
    seen: "A wind pump, turning, in the middle of the salt.",
    found: "A price board, with every figure crossed out and raised.",
    secret:
      "The family who keep it are three days from running off. Raiders have been counting the caravans.",
  },
  "1013": {
    name: "Toll Seven",
    glyph: "watchtower",
    seen: "A highway gantry hung with bells.",
    secret: "The Chain Gang take a tenth of all water that passes. They let medics through free.",
  },
  "0815": {
    name: "Saint Audrey's",
    glyph: "church",
    seen: "A hospital tower with trees growing out of the top floors.",
    found: "The pharmacy shutter is down, and bolted from inside.",
    secret: "The surgical suite works, on a battery bank under two feet of water.",
  },
  "1403": {
    name: "The Orchard",
    glyph: "thorny-vine",
    hidden: true,
    found: "Straight rows of fruit trees inside the thorns, heavy and out of season.",
    secret:
      "The fruit is good. The irrigation water is not, and the gardeners do not like visitors to leave.",
  },
  "2307": {
    name: "Gantry Yard",
    glyph: "factory",
    seen: "Cranes stand over a mile of rusted freight.",
    found: "Someone has been opening the containers in order, and has reached row nine.",
    secret: "A sealed APC is in row twelve, wanting only fuel.",
  },
  "2403": {
    name: "Eagle Station",
    glyph: "obelisk",
    seen: "A white dome on the highest ridge.",
    found: "Weather instruments, still printing.",
    secret: "The printout gives tomorrow's weather, and has never been wrong.",
  },
  "2903": {
    name: "The Seam",
    glyph: "vortex",
    seen: "A vertical line in the air, with different weather on each side.",
    secret: "What is thrown in comes out at the Kiln, a day earlier.",
  },
  "2317": {
    name: "Dry Dock",
    glyph: "ancient-ruins",
    seen: "A ferry stands upright on the salt, forty miles from any shore.",
    found: "The car deck has been made into stalls for camels.",
    secret: "The raiders who watch Tinker's Well sleep here. There are eleven of them.",
  },
};

type Features = Ashfall["features"];

function keyed(hexes: string, features: Features): Record<string, Features> {
  return Object.fromEntries(hexes.split(" ").map((hex) => [hex, features]));
}

const SALT_PAN = Array.from({ length: 44 }, (_, at) => `${11 + (at % 11)}${13 + Math.floor(at / 11)}`).join(
  " ",
);

const FEATURES: Record<string, Features> = {
  ...keyed(SALT_PAN, { desert: true }),
  ...keyed("1208 1209 1210 1309 1310 1407 1411 1507 1511 1611 1708 1709 1710 1808 1809", {
    radiation: "mild",
  }),
  ...keyed("1408 1409 1410 1508 1510 1608 1609 1610", { radiation: "moderate" }),
  ...keyed("2302 2303 2402 2502 2503", { altitude: true, climate: "harsh-cold" }),
  ...keyed("0312 0313 0412", { forage: "temperate" }),
  ...keyed("2802 2803 2902 2903 2904 3002 3003", { pulses: true }),
  "The Kiln": {
    radiation: "moderate",
    site: "vault",
    shelter: true,
    ruin: KILN,
  },
  "The Stopped Convoy": { radiation: "mild", site: "picked-over", shelter: true },
  "Tinker's Well": { desert: true, water: true, shelter: true },
  "Relay Nine": { shelter: true, site: "picked-over" },
  "The Cold Store": {
    site: "untouched",
    shelter: true,
    ruin: COLD_STORE,
  },
  "Saint Audrey's": {
    site: "untouched",
    shelter: true,
    clinic: true,
    ruin: SAINT_AUDREYS,
  },
  "The Orchard": { forage: "temperate", water: true },
  "Gantry Yard": { site: "untouched", shelter: true, ruin: GANTRY_YARD },
  "Eagle Station": { altitude: true, climate: "harsh-cold", shelter: true },
  Highwater: { clinic: true, laboratory: true },
};

const seasoned = (hp: number, hitDie: number, arms: string[]) => ({
  level: 3,
  hitDice: 3,
  hp,
  maxHp: hp,
  build: { hitDie, arms },
});

export function example(): Opening {
  return {
    name: "The Cinder Reach",
    atlas: sketchAtlas({
      milesPerHex: 6,
      legend: {
        ".": "open-wasteland",
        r: "dense-ruins",
        t: "thornwall",
        c: "crucible",
        m: "mountains",
        v: "voidscar",
        w: "water",
      },
      rows: ROWS,
      ways: {
        road: ["0609 0711 1013 1215 1515 1916 2214 2412 2409"],
        trail: ["1109 1308 1509 1909 2109"],
        river: ["0603 0407 0609 0411 0315"],
      },
      sites: SITES,
    }),
    start: "Lantern Ford",
    destination: "Relay Nine",
    known: ["Relay Nine", "Highwater", "Tinker's Well", "Toll Seven"],
    features: FEATURES,
    supplies: { rations: 32, water: 48 },
    orders: { activities: { Mara: "navigate", Joss: "forage", Teke: "carry-the-load", Wren: "scout-ahead" } },
    characters: [
      {
        name: "Mara",
        sheet: {
          ...seasoned(30, 10, ["improvised", "sidearms", "martial-ranged", "medium-armour"]),
          credits: 90,
          attributes: { MIG: 12, AGI: 13, END: 14, INT: 10, WIS: 15, PRE: 8 },
          skills: ["survival", "navigation", "insight", "endurance", "scavenging"],
          saves: ["fortitude", "reflex"],
          traits: ["wastelander", "salvage-dice"],
          gear: ["rifle", "tarp", "rope", "water-purification-tablets", "basic-stim"],
        },
      },
      {
        name: "Joss",
        sheet: {
          ...seasoned(23, 8, []),
          credits: 140,
          attributes: { MIG: 10, AGI: 8, END: 12, INT: 14, WIS: 15, PRE: 13 },
          skills: ["medicine", "science", "insight", "persuasion", "investigation"],
          saves: ["will", "fortitude"],
          traits: ["plague-survivor", "field-surgeon"],
          gear: [
            "medical-kit",
            { item: "basic-stim", count: 2 },
            { item: "radpurge", count: 4 },
            { item: "radblock", count: 4 },
          ],
        },
      },
      {
        name: "Teke",
        sheet: {
          ...seasoned(34, 12, ["finesse", "martial-melee", "medium-armour", "heavy-armour", "shields"]),
          credits: 40,
          attributes: { MIG: 17, AGI: 12, END: 14, INT: 8, WIS: 10, PRE: 13 },
          skills: ["athletics", "intimidation"],
          saves: ["fortitude", "will"],
          traits: ["altered-human", "resists-fire", "military-survivor"],
          gear: ["medium-armour", "machete", "crowbar", "tent"],
        },
      },
      {
        name: "Wren",
        sheet: {
          ...seasoned(23, 8, ["sidearms", "finesse"]),
          credits: 110,
          attributes: { MIG: 10, AGI: 15, END: 12, INT: 15, WIS: 12, PRE: 8 },
          skills: ["technology", "stealth", "engineering", "acrobatics", "hacking"],
          saves: ["reflex", "will"],
          traits: ["ruin-delver", "jury-rig"],
          gear: ["sidearm", "basic-toolkit", "geiger-counter", "radiation-lined-clothing"],
        },
      },
    ],
  };
}
