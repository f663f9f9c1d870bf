import type { Opening } from "../../kit/opening";
import { sketchAtlas } from "../../world/map/sketch";

const atlas = () =>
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
    sites: {
      "0208": {
        name: "Candlewick",
        glyph: "village",
        haven: true,
        seen: "A market town where every bell has been wrapped in wool since harvest.",
        secret:
          "The bells ring by themselves for whoever will die next. The party carries the clapper that began it.",
      },
      "0204": {
        name: "Tallow Cross",
        glyph: "well",
        haven: true,
        seen: "An inn, a smithy and a furrier, at the last crossroads.",
        found: "The furrier has a second, fresher copy of the party's map.",
      },
      "0708": {
        name: "The Last Toll",
        glyph: "watchtower",
        seen: "The road ends at a gatehouse with no wall on either side.",
        found: "The keeper's ledger lists everyone who went east this year. None is marked as back.",
      },
      "0804": {
        name: "The Founder's Pit",
        glyph: "cave-entrance",
        hidden: true,
        found: "A bell mould as big as a barn, dug into the forest floor and still warm.",
        secret:
          "The founder's apprentice lives in it. She knows that the clapper was cast from a gallows chain.",
      },
      "1110": {
        name: "Drowned Steeple",
        glyph: "obelisk",
        seen: "A weathercock, at about the height of a heron.",
        found: "Dry stairs lead down inside. There are 5 uses of healing supplies in the vestry.",
      },
      "1307": {
        name: "Shieling",
        glyph: "camping-tent",
        haven: true,
        seen: "Turf huts and goat smoke. The herders lodge anyone who will sing.",
      },
      "1603": {
        name: "Saint Orrow's Hush",
        glyph: "church",
        haven: true,
        seen: "A monastery on the snow line, with an empty belfry.",
        found: "The sisters can still the clapper, but only inside the bell that it was taken from.",
        secret: "That bell hangs in Old Carillon. The abbess sold it, and will not say so.",
      },
      "1708": {
        name: "Old Carillon",
        glyph: "ancient-ruins",
        seen: "A dead city of forty towers. On still days one of them hums.",
        found: "The streets shift between peals. Crossing them is a near journey of 4 Steps.",
      },
      "1907": {
        name: "The Mute Tower",
        glyph: "castle",
        hidden: true,
        found: "No sound carries within a mile of it. The great bell's rope runs down into the ground.",
        secret: "The Sexton waits here for his clapper. Set pursuers on the party once it has been rung.",
      },
    },
  });

const RAPIDS = Object.fromEntries(
  ["0902", "0903", "0904", "0905", "0906", "0907"].map((hex) => [hex, { obstacle: "The Skirl rapids" }]),
);

export function example(): Opening {
  return {
    name: "The Stolen Clapper",
    atlas: atlas(),
    start: "Candlewick",
    destination: "Saint Orrow's Hush",
    known: ["Saint Orrow's Hush", "Tallow Cross", "The Last Toll"],
    supplies: { rations: 28, "healing-supplies": 5 },
    features: {
      ...RAPIDS,
      "1607": { obstacle: "The Fallen Stair" },
      "Old Carillon": { trouble: 4, harsh: ["dread"] },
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
