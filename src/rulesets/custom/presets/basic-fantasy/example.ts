import type { Opening } from "../../../../kit/opening";
import { sketchAtlas } from "../../../../world/map/sketch";
import { gazetteerOf } from "../example-world";
import { STORY } from "./story";

const SITES = {
  "0306": {
    name: "Castle Morrow",
    glyph: "castle",
    haven: true,
    seen: "A square keep, with a market in its bailey.",
    found: "The baron's tithe wagon never came from the east. A tenth of it goes to the finder.",
    secret: "The baron cannot pay his garrison past the new moon.",
  },
  "1108": {
    name: "Pell's Ferry",
    glyph: "village",
    haven: true,
    seen: "Six houses and a toll bar.",
    found: "The wagon never reached here. Its mules did, wearing garlands.",
    secret: "The ferryman sold the wagon's route to goblins for a silver cup.",
  },
  "1804": {
    name: "The Goblin Mint",
    glyph: "gold-mine",
    seen: "Smoke from a hole in the hillside, and the ring of hammers.",
    found: "Goblins are restriking the tithe with their own king's face.",
    secret: "Their king is a changeling, and the baron's elder brother.",
  },
  "0810": {
    name: "Saint Audry's Well",
    glyph: "well",
    seen: "A roofed spring, tied all over with rags.",
    found: "A drink heals 1d4 HP, once for each pilgrim.",
    secret: "The wagon's guard hides here as a hermit, too ashamed to go home.",
  },
  "1203": {
    name: "The Moss Tomb",
    glyph: "tombstone",
    hidden: true,
    found: "A stair goes down between the roots. Its dust is newly swept.",
    secret: "Eight skeletons keep house for a mistress who is expected back.",
  },
} as const;

const TO_STOCK = {
  "0203": "buried-stair",
  "0208": "spiders-wood",
  "0302": "dragons-lair",
  "0311": "pilgrim-town",
  "0503": "keep",
  "0509": "wizards-tower",
  "0612": "barrow",
  "0702": "giants-house",
  "0707": "gallows",
  "0803": "robber-barony",
  "1012": "battlefield",
  "1306": "bridge",
  "1311": "serpent-temple",
  "1606": "abbey",
  "1609": "witchs-house",
  "2008": "grave-guild",
  "2102": "dwarf-mine",
  "2105": "stone-ring",
};

export function example(): Opening {
  const atlas = sketchAtlas({
    milesPerHex: 6,
    legend: { ".": "clear", p: "plains", f: "forest", h: "hills", m: "mountains", s: "swamp", w: "ocean" },
    rows: [
      "mmmmmhhhhfffffffhhhmmm",
      "mmmhhhhffffffffffhhhmm",
      "mhhhh..fffffffffffhhhm",
      "hhh.....ffffffffhhhhhh",
      "h........ffffffpphhhpp",
      ".........fffffpppppppp",
      "..ff......fffppppppppp",
      ".ffff.......ppppsspppp",
      "..ff.........ppssssppw",
      ".......hh....ssssssspw",
      "w.....hhhh..ssswwsswww",
      "ww.....hh..sswwwwwwwww",
      "www.......swwwwwwwwwww",
    ],
    ways: { road: ["0306 0707 1108"], trail: ["1108 1407 1706", "0707 0810"], river: ["1302 1306 1510"] },
    sites: SITES,
  });
  return {
    name: "The Lost Tithe",
    atlas,
    gazetteer: gazetteerOf(atlas, STORY),
    toStock: TO_STOCK,
    start: "Castle Morrow",
    destination: "The Goblin Mint",
    known: ["Pell's Ferry", "The Goblin Mint"],
    supplies: { rations: 56, water: 56 },
    characters: [
      { name: "Hild", sheet: { hp: 8, maxHp: 8, speed: 30, numbers: { "death-ray": 12, constitution: 1 } } },
      { name: "Osric", sheet: { hp: 6, maxHp: 6, speed: 30, numbers: { "death-ray": 11, wisdom: 2 } } },
      { name: "Tansy", sheet: { hp: 4, maxHp: 4, speed: 40, numbers: { "death-ray": 13 } } },
      { name: "Quill", sheet: { hp: 4, maxHp: 4, speed: 40, numbers: { "death-ray": 13, wisdom: 1 } } },
    ],
  };
}
