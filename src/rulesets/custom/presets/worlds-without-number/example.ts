import type { Opening } from "../../../../kit/opening";
import { sketchAtlas } from "../../../../world/map/sketch";
import { gazetteerOf } from "../example-world";
import { STORY } from "./story";

const SITES = {
  "0306": {
    name: "Vash",
    glyph: "medieval-gate",
    haven: true,
    seen: "A town built inside the ribs of something very old.",
    found: "Its wells are sinking by a hand's breadth each day. The archon pays in land.",
    secret: "The archon's own cistern is full.",
  },
  "1206": {
    name: "Last Water",
    glyph: "well",
    haven: true,
    seen: "A caravan halt round a brass pump.",
    found: "The pump throbs at night, in time with a light in the east.",
    secret: "The pump keeper hears words in it, and has begun to obey them.",
  },
  "1904": {
    name: "The Thirsting Engine",
    glyph: "power-generator",
    seen: "A black cone at the edge of the ash, with a cloud forming at its tip.",
    found: "It draws the water from sixty miles around, to cool a sealed vault.",
    secret: "If it stops, what is in the vault will wake within the month.",
  },
  "1510": {
    name: "The Glass Orchard",
    glyph: "crystal-growth",
    seen: "Rows of trees that chime.",
    found: "Each fruit holds a day's clean water, and cuts whoever picks it.",
    secret: "Its gardener is an automaton that knows how to tune the Engine.",
  },
  "1606": {
    name: "The Salt Legion",
    glyph: "colombian-statue",
    hidden: true,
    found: "Four hundred soldiers of salt, all facing east.",
    secret: "Their general carries the vault's seal. He is not quite dead.",
  },
} as const;

const TO_STOCK = {
  "0203": "serpent-temple",
  "0208": "elder-tree",
  "0410": "market-town",
  "0504": "battlefield",
  "0608": "barrow",
  "0711": "sunken-church",
  "0802": "buried-stair",
  "0806": "gallows",
  "0909": "bridge",
  "1004": "dwarf-mine",
  "1202": "wizards-tower",
  "1209": "shrine",
  "1305": "buried-city",
  "1312": "fallen-giant",
  "1504": "buried-city",
  "1808": "oasis",
  "2011": "grave-guild",
  "2102": "fallen-giant",
  "2204": "fallen-star",
  "2207": "merchant-league",
  "2310": "hermitage",
};

export function example(): Opening {
  const atlas = sketchAtlas({
    milesPerHex: 6,
    legend: {
      ".": "plains",
      f: "light-forest",
      d: "dense-forest",
      h: "rugged-hills",
      m: "mountains",
      s: "swamp",
      e: "desert",
      x: "wasteland",
      w: "sea",
    },
    rows: [
      "dddddffhhhmmmmmmhhxxxxxx",
      "ddddfffhhhhmmmhhhexxxxxx",
      "ddffff..hhhhhhheeeexxxxx",
      "ffff.....hhhh.eeeeeexxxe",
      "ff..........eeeeeeeeeeee",
      "f............eeeeeeeeeeh",
      "..ff..........eeeeeeehhh",
      ".ffff...........eeehhhhm",
      "..ff...ss.........hhhhmm",
      "w.....ssss....ff...hhmmm",
      "ww...sssss...ffff...hhmm",
      "www.sswwss..fffdff...hhm",
      "wwwwwwwwwss.ffdddff..hhm",
    ],
    ways: { road: ["0306 0806 1206"], trail: ["1206 1510"], river: ["1103 1006 0909 0812"] },
    sites: SITES,
  });
  return {
    name: "The Engine Under the Ash",
    atlas,
    gazetteer: gazetteerOf(atlas, STORY),
    toStock: TO_STOCK,
    start: "Vash",
    destination: "The Thirsting Engine",
    known: ["Last Water", "The Thirsting Engine"],
    supplies: { rations: 56, water: 56, tents: 2 },
    characters: [
      {
        name: "Ketta",
        sheet: {
          hp: 12,
          maxHp: 12,
          numbers: { level: 2, constitution: 13, physical: 14, wisdom: 1, survive: 1 },
        },
      },
      {
        name: "Dorun",
        sheet: { hp: 15, maxHp: 15, numbers: { level: 2, constitution: 15, physical: 13, survive: 0 } },
      },
      { name: "Ashi", sheet: { hp: 7, maxHp: 7, numbers: { level: 2, constitution: 9, physical: 14 } } },
      { name: "Pell", sheet: { hp: 9, maxHp: 9, numbers: { level: 2, constitution: 11, physical: 14 } } },
    ],
  };
}
