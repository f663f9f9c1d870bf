import type { Opening } from "../../../../kit/opening";
import { sketchAtlas } from "../../../../world/map/sketch";
import { gazetteerOf } from "../example-world";
import { STORY } from "./story";

const SITES = {
  "0206": {
    name: "Nether Sallow",
    glyph: "village",
    haven: true,
    seen: "Thatch and beehives, with every door facing away from the trees.",
    found: "Nobody here has cast a shadow since midsummer. They would like them back.",
    secret: "The elders lent the shadows to the Wood, for seven good harvests.",
  },
  "0807": {
    name: "The Last Hearth",
    glyph: "wood-cabin",
    haven: true,
    seen: "A charcoal burner's hut, where the road gives out.",
    found: "She trades rations for stories, and will not hear the same one twice.",
    secret: "She has two shadows, and one of them is a child's.",
  },
  "1407": {
    name: "The Noon Glade",
    glyph: "holy-oak",
    seen: "A clearing in which it is always midday.",
    found: "Sixty shadows are reaping a field of black barley.",
    secret: "They are happier here, and must be talked into coming home.",
  },
  "0904": {
    name: "The Drowned Bell",
    glyph: "church",
    hidden: true,
    found: "A steeple stands in the mire to its louvres. Eels nest in the bell.",
    secret: "Any shadow that hears it must go to its owner.",
  },
  "0309": {
    name: "The Counting Stones",
    glyph: "stone-stack",
    seen: "Cairns along a ridge, one for each harvest.",
    found: "There are nine, and the top stone of the last is wet.",
    secret: "The bargain ran out two years ago. The Wood is charging interest.",
  },
} as const;

const TO_STOCK = {
  "0211": "stone-ring",
  "0303": "knightly-order",
  "0507": "old-inn",
  "0604": "elder-tree",
  "0609": "empty-village",
  "0702": "witchs-house",
  "1011": "village",
  "1102": "fairy-ring",
  "1107": "wolves-den",
  "1209": "spiders-wood",
  "1305": "mill",
  "1312": "hedge-maze",
  "1502": "barrow",
  "1510": "holy-well",
  "1612": "shrine",
  "1803": "goblin-kingdom",
  "1810": "witchs-house",
  "1902": "hermitage",
};

export function example(): Opening {
  const atlas = sketchAtlas({
    milesPerHex: 6,
    legend: { ".": "plains", f: "forest", h: "hills", m: "mountains", s: "swamp", w: "water" },
    rows: [
      "hhhffffffffffhhhmmmm",
      "hhffffffffffffhhhmmm",
      "h..fffffssffffffhhmm",
      "....fffsssfffffffhhm",
      ".....fffssffffffffhh",
      "......ffffffff.fffff",
      ".......ffffff...ffff",
      "..hh....fffff..fffff",
      ".hhhh....fffffffffss",
      "..hh......fffffffsss",
      "....ww.....ffffsssss",
      "...wwww.....ffssswws",
      "....ww.......ssswwww",
    ],
    ways: { road: ["0206 0507 0807"], trail: ["0807 1107 1407"], river: ["1502 1305 1309 1612"] },
    sites: SITES,
  });
  return {
    name: "What the Wood Borrowed",
    atlas,
    gazetteer: gazetteerOf(atlas, STORY),
    toStock: TO_STOCK,
    start: "Nether Sallow",
    destination: "The Noon Glade",
    known: ["The Last Hearth", "The Noon Glade"],
    supplies: { rations: 57 },
    characters: [
      { name: "Bramble", sheet: { hp: 4, maxHp: 4 } },
      { name: "Ysolt", sheet: { hp: 3, maxHp: 3 } },
      { name: "Fenn", sheet: { hp: 6, maxHp: 6 } },
      { name: "Moth", sheet: { hp: 2, maxHp: 2 } },
    ],
  };
}
