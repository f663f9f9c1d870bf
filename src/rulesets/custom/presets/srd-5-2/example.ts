import type { Opening } from "../../../../kit/opening";
import { sketchAtlas } from "../../../../world/map/sketch";
import { gazetteerOf } from "../example-world";
import { STORY } from "./story";

const SITES = {
  "0407": {
    name: "Gullhaven",
    glyph: "village",
    haven: true,
    seen: "A harbour town under a chalk cliff.",
    found: "The harbour guild offers 500 GP to whoever rings the bell of Stormwatch before the autumn gales.",
    secret: "The guild master has insured three ships that he hopes will sink.",
  },
  "1707": {
    name: "Drover's Rest",
    glyph: "wood-cabin",
    haven: true,
    seen: "A stockade full of sheep, where the road ends.",
    found: "The drovers will not graze the north hills. Their dogs came back without voices.",
    secret: "One drover leaves food on the hill for her brother, who is a monk no longer.",
  },
  "1903": {
    name: "Stormwatch Abbey",
    glyph: "church",
    seen: "A bell tower on a crag, with a cloud that never leaves it.",
    found: "The monks are alive, and silent. The bell's clapper is gone.",
    secret: "The abbot gave the clapper to a hag, to stop a voice that spoke in the ringing.",
  },
  "1511": {
    name: "The Stilt House",
    glyph: "house",
    hidden: true,
    found: "A hut on heron's legs, hung with hundreds of stoppered jars.",
    secret: "Each jar holds a voice. The hag stirs her pot with the abbey's clapper.",
  },
  "0704": {
    name: "The Antler Court",
    glyph: "holy-oak",
    seen: "An oak as broad as a barn, hung with shed antlers.",
    found: "A stag with a ring on each tine answers one question for a gift.",
    secret: "It knows where the hag lives, and wants its own voice back.",
  },
  "0610": {
    name: "Wrecker's Barrow",
    glyph: "cave-entrance",
    hidden: true,
    found: "A tomb stacked with salvaged cargo and two false harbour lamps.",
    secret: "The crates bear the guild master's mark.",
  },
} as const;

const TO_STOCK = {
  "0311": "wreck",
  "0402": "fairy-ring",
  "0405": "battlefield",
  "0807": "merchant-league",
  "0812": "fallen-star",
  "0902": "giants-house",
  "0910": "barrow",
  "1104": "wizards-college",
  "1211": "sunken-church",
  "1302": "dragons-lair",
  "1307": "old-inn",
  "1404": "buried-stair",
  "1407": "bridge",
  "1602": "ice-hall",
  "1604": "dwarf-mine",
  "2007": "hedge-maze",
  "2010": "castle-town",
  "2105": "wolves-den",
  "2202": "eyrie",
  "2212": "keep",
  "2307": "spiders-wood",
};

export function example(): Opening {
  const atlas = sketchAtlas({
    milesPerHex: 6,
    legend: {
      ".": "grassland",
      f: "forest",
      h: "hill",
      m: "mountain",
      s: "swamp",
      c: "coastal",
      w: "waterborne",
      a: "arctic",
    },
    rows: [
      "wwcffffhhhmmmmaaaaammmmm",
      "wwcfffffhhhmmmmaaammmmhh",
      "wwccffffhhhhmmmmmmmmmhhh",
      "wwwc.fffffhhhhmmhhmmhhff",
      "wwwc...fffffhhhhhhhhffff",
      "wwcc....ffffff.hhh..ffff",
      "wwc......ffff.......ffff",
      "wc........ff.........fff",
      "wc...hh.......ss......ff",
      "wwc.hhhh....sssss.....hh",
      "wwcc.hh....sssssss...hhh",
      "wwwcc.....ssswwsss..hhhh",
      "wwwwcc...ssswwwwss..hhmm",
    ],
    ways: { road: ["0407 0808 1307 1707"], trail: ["0808 0704", "1707 2009"], river: ["1504 1407 1411"] },
    sites: SITES,
  });
  return {
    name: "The Bell of Stormwatch",
    atlas,
    gazetteer: gazetteerOf(atlas, STORY),
    toStock: TO_STOCK,
    start: "Gullhaven",
    destination: "Stormwatch Abbey",
    known: ["Drover's Rest", "Stormwatch Abbey"],
    supplies: { rations: 56, water: 56 },
    orders: { jobs: { Oda: "navigate" } },
    characters: [
      { name: "Oda", sheet: { hp: 28, maxHp: 28, numbers: { survival: 5, perception: 4, constitution: 2 } } },
      {
        name: "Brannoch",
        sheet: { hp: 34, maxHp: 34, numbers: { survival: 1, perception: 1, constitution: 5 } },
      },
      {
        name: "Sefa",
        sheet: { hp: 24, maxHp: 24, numbers: { survival: 3, perception: 5, constitution: 1 } },
      },
      { name: "Wick", sheet: { hp: 17, maxHp: 17, numbers: { constitution: 1 } } },
    ],
  };
}
