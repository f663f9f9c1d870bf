import type { Opening } from "../../../../kit/opening";
import { sketchAtlas } from "../../../../world/map/sketch";
import { gazetteerOf } from "../example-world";
import { STORY } from "./story";

const SITES = {
  "0306": {
    name: "Millbrook",
    glyph: "village",
    haven: true,
    seen: "Forty roofs and a waterwheel.",
    found: "The reeve wants to know why the beacon at Harrow Tower has gone dark.",
    secret: "The reeve stopped paying its keeper a year ago.",
  },
  "1408": {
    name: "The Three Hares",
    glyph: "beer-stein",
    haven: true,
    seen: "An inn at the end of the road.",
    found: "The beacon keeper bought a month's lamp oil here last week.",
    secret: "The oil was for burning something, and not for the beacon.",
  },
  "1704": {
    name: "Harrow Tower",
    glyph: "watchtower",
    seen: "A beacon tower with no smoke.",
    found: "The door is barred from outside. Something paces on the stair.",
    secret: "The keeper trapped it there, and has gone to find a priest.",
  },
  "0803": {
    name: "The Grey Sisters",
    glyph: "dolmen",
    seen: "Five stones on a bare hill.",
    found: "One stone is warm, and the snow never lies on it.",
    secret: "There were six. The sixth is what walks in Harrow Tower.",
  },
  "1106": {
    name: "Keeper's Camp",
    glyph: "camping-tent",
    hidden: true,
    found: "A lean-to, a cold fire and a man with a broken ankle.",
    secret: "He has the only key to the tower.",
  },
} as const;

const TO_STOCK = {
  "0203": "witchs-house",
  "0208": "fairy-ring",
  "0410": "market-town",
  "0504": "barrow",
  "0606": "holy-well",
  "0702": "wizards-tower",
  "0710": "sunken-church",
  "0902": "keep",
  "1006": "mill",
  "1008": "gallows",
  "1102": "giants-house",
  "1210": "goblin-warren",
  "1303": "robber-barony",
  "1405": "spiders-wood",
  "1511": "empty-village",
  "1702": "dragons-lair",
  "1806": "shrine",
  "1811": "knightly-order",
  "1902": "dwarf-mine",
};

export function example(): Opening {
  const atlas = sketchAtlas({
    milesPerHex: 6,
    legend: { ".": "plains", f: "forest", h: "hills", m: "mountains", s: "swamp", w: "water" },
    rows: [
      "ffffhhhhmmmmmmmmmmmm",
      "fffff.hhhhmmmhhhmmmm",
      "ffff...hhhhhhhhhhhmm",
      "fff.....hhfffhh..hhm",
      "ff.......fffff....hh",
      ".........fffff.....h",
      "..ff......fff...ff..",
      ".fff..........ffff..",
      "..f....sss....ffff..",
      "......sssss....ff..h",
      "w....sswwsss......hh",
      "ww..sswwwwss.....hhh",
      "www.swwwwwwss...hhhm",
    ],
    ways: { road: ["0306 0706 1008 1408"], trail: ["0706 0803"], river: ["1203 1006 0910"] },
    sites: SITES,
  });
  return {
    name: "The Road to Harrow Tower",
    atlas,
    gazetteer: gazetteerOf(atlas, STORY),
    toStock: TO_STOCK,
    start: "Millbrook",
    destination: "Harrow Tower",
    known: ["The Three Hares", "Harrow Tower"],
    supplies: { rations: 60 },
    characters: [
      { name: "Ansa", sheet: { hp: 10, maxHp: 10 } },
      { name: "Corwin", sheet: { hp: 12, maxHp: 12 } },
      { name: "Dell", sheet: { hp: 7, maxHp: 7 } },
      { name: "Maren", sheet: { hp: 8, maxHp: 8 } },
    ],
  };
}
