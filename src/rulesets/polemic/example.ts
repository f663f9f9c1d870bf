import type { Opening } from "../../kit/opening";
import { sketchAtlas } from "../../world/map/sketch";
import { SITES, TO_STOCK } from "./example-sites";
import { peopleOfTheValley } from "./example-world";

const KIT = ["survival-gear", "filter-mask"];

export function example(): Opening {
  const atlas = sketchAtlas({
    milesPerHex: 1,
    legend: { ".": "plains", h: "hills", f: "forest", s: "swamp", r: "ruins", m: "mountains", w: "water" },
    rows: [
      "ffffhhhhmmmmmmmmmmmm",
      "fffhhhhhhhmmhhmwwmmm",
      "ff..h..hhhhhhhhwwhmm",
      "f......hhhff.hhwhhhm",
      "...ff...hfff..rhh.hh",
      "..fff....ff..rr....h",
      "..r.......rr....ff..",
      ".rr...r...r....ffff.",
      "..........ss...fff..",
      "s....hh..ssss....r..",
      "ss..hhh.ssssss......",
      "wss..h..sswwss...hh.",
      "wwss...sswwwwss.hhhh",
    ],
    ways: {
      road: ["0308 0708 1107 1306", "1107 1409 1810"],
      river: ["1604 1505 1308 1111"],
      trail: ["0308 0305 0503"],
    },
    sites: SITES,
  });
  return {
    name: "A Valve for Bellwether",
    atlas,
    gazetteer: peopleOfTheValley(atlas),
    toStock: TO_STOCK,
    start: "Bellwether",
    destination: "Highwater Pumps",
    known: ["The Toll Vault", "Saint Orrery's", "Highwater Pumps", "The Glasshouse"],
    supplies: { rations: 12 },
    orders: { heedWarning: true },
    features: {
      "The Toll Vault": { shielded: true },
      "Saint Orrery's": { shielded: true, special: "The glass spire hums, and every buckle hums with it." },
      "Highwater Pumps": { shielded: true, special: "The beam stops. Then the boiler stands up." },
      "The Seed Barrow": { special: "One green shoot, in a line of fresh boot prints." },
      "Coughers' Coach": { special: "Smoke rises from a pipe in the mud." },
      "0407": { paved: true },
      "0508": { paved: true },
    },
    characters: [
      {
        name: "Ilse",
        sheet: { hp: 11, maxHp: 11, bushcraft: 4, saveVsDoom: 14, items: 5, coins: 60, gear: KIT },
      },
      {
        name: "Tam",
        sheet: { hp: 14, maxHp: 14, saveVsDoom: 12, items: 2, gear: ["mailed-survival-gear", "filter-mask"] },
      },
      {
        name: "Orrin",
        sheet: {
          hp: 9,
          maxHp: 9,
          piloting: 3,
          saveVsDoom: 8,
          dwarf: true,
          items: 6,
          gear: [...KIT, "survival-tent"],
        },
      },
      {
        name: "Bex",
        sheet: { hp: 13, maxHp: 13, bushcraft: 2, saveVsDoom: 12, barbarian: true, items: 2, oversized: 1 },
      },
    ],
  };
}
