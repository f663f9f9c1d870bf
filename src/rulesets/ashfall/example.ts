import type { Opening } from "../../kit/opening";
import { sketchAtlas } from "../../world/map/sketch";
import { COLD_STORE, GANTRY_YARD, KILN, SAINT_AUDREYS } from "./example-ruins";
import { SITES, TO_STOCK } from "./example-sites";
import { peopleOfTheReach } from "./example-world";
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

const REGIONS = {
  legend: {
    f: "The Ford Country",
    t: "The Thornwall",
    g: "The Glass",
    s: "The Salt Pan",
    h: "The Highwater Bench",
    e: "The Eagle Range",
    v: "The Misprint",
    w: "The West Wall",
    b: "The Brack Shore",
  },
  rows: [
    "wwwwwwwwfftttttttteeeeeeeeevvv",
    "wwwwwwffffttttttttteeeeeeevvvv",
    "wwwwffffftttttttttteeeeeeeevvv",
    "wwfffffffftttttttteeeeeeeeeevv",
    "wfffffffffftttttttthhhhhhhhhhv",
    "ffffffffffftttttttghhhhhhhhhhh",
    "fffffffffffggggggggghhhhhhhhhh",
    "fffffffffffggggggggghhhhhhhhhh",
    "ffffffffffgggggggggghhhhhhhhhh",
    "fffffffffffgggggggghhhhhhhhhhh",
    "fffffffffffgggggggghhhhhhhhhhh",
    "fffffffffffgggggggghhhhhhhhhhh",
    "ffffffffffssssssssssssssshhhhh",
    ".bbbbbbbbbssssssssssssssshhhhh",
    "..bbbbbbbbssssssssssssssshhhhh",
    "...bbbbbbbssssssssssssssssssss",
    "....bbbbbbssssssssssssssssssss",
    ".....bbbbbssssssssssssssssssss",
    ".......bbbsssssssssssssssss...",
    ".........bsssssssssssssss.....",
  ],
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
  const atlas = sketchAtlas({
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
    regions: REGIONS,
    sites: SITES,
  });
  return {
    name: "The Cinder Reach",
    atlas,
    gazetteer: peopleOfTheReach(atlas),
    toStock: TO_STOCK,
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
