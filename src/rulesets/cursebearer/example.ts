import type { Opening } from "../../kit/opening";
import { sketchAtlas } from "../../world/map/sketch";
import { SITES, TO_STOCK } from "./example-sites";
import { folkOfTheClapper } from "./example-world";

const country = () =>
  sketchAtlas({
    milesPerHex: 6,
    legend: {
      f: "farmland",
      ".": "heath",
      w: "forest",
      h: "hills",
      M: "mountains",
      t: "tundra",
      s: "marsh",
      r: "ruins",
      b: "blight",
      "~": "water",
    },
    rows: [
      "hhhMMMMMttttttttMMMM",
      ".hhhMMhwwwtttttttMMM",
      "..hhhwwwwwwhttttttMM",
      "...wwwwwwwwhhtttttMM",
      "f...wwwwwwwhhttttMMM",
      "ff...wwwwww.hhttMMbb",
      "fff..wwwww...hhMMbbb",
      "ffff...ww.s...hrrbbb",
      "ffff.....ssss..rr.bM",
      "~fff....sssss....hhM",
      "~~ff...sss~~ss..hhMM",
      "~~~~~.sss~~~~s.hhMMM",
    ],
    ways: { road: ["0208 0408 0708", "0208 0204"], trail: ["1307 1608"], river: ["0901 0906 1008 1010"] },
    sites: SITES,
  });

const RAPIDS = Object.fromEntries(
  ["0902", "0903", "0904", "0905", "0906", "0907"].map((hex) => [hex, { obstacle: "The Skirl rapids" }]),
);

export function example(): Opening {
  const atlas = country();
  return {
    name: "The Stolen Clapper",
    atlas,
    gazetteer: folkOfTheClapper(atlas),
    toStock: TO_STOCK,
    start: "Candlewick",
    destination: "Saint Orrow's Hush",
    known: ["Saint Orrow's Hush", "Tallow Cross", "The Last Toll"],
    supplies: { rations: 28, "healing-supplies": 5 },
    features: {
      ...RAPIDS,
      "1607": { obstacle: "The Fallen Stair" },
      "Old Carillon": { trouble: 4, harsh: ["dread"] },
      "The Mute Tower": { trouble: 5 },
    },
    characters: [
      {
        name: "Oda",
        sheet: {
          level: 2,
          prowess: { awareness: 3, intellect: 1 },
          defenses: { reflex: 1, vigor: 2 },
          skills: ["wilds", "stealth"],
          gear: ["furs", "broken-in-boots"],
          coins: 18,
          navigation: "leads",
        },
      },
      {
        name: "Brannoch",
        sheet: {
          level: 2,
          prowess: { strength: 3, presence: 1 },
          defenses: { vigor: 3 },
          skills: ["athletics", "weaponry"],
          gear: ["scale-mail", "furs", "camp-kit"],
          coins: 7,
          action: "scout",
          helping: true,
        },
      },
      {
        name: "Ysolt",
        sheet: {
          level: 2,
          prowess: { intellect: 3, attunement: 1 },
          defenses: { vigor: 1, will: 2 },
          skills: ["healing", "study"],
          gear: ["furs", "warding-bell"],
          coins: 31,
          action: "treat",
        },
      },
      {
        name: "Fenn",
        sheet: {
          level: 2,
          prowess: { awareness: 2, presence: 2 },
          defenses: { reflex: 2, will: 1 },
          skills: ["wilds", "sway"],
          gear: ["town-clothes"],
          coins: 64,
          action: "scout",
        },
      },
    ],
  };
}
