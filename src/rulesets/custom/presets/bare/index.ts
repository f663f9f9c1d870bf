import type { Preset } from "../preset";
import { LAND } from "../scenery";
import { example } from "./example";

export const bare: Preset = {
  id: "bare",
  name: "Your own game",
  blurb: "Build your game's travel procedure from stock parts, starting bare or from a preset.",
  credit: { author: "Wayworn", url: "", licence: "MIT" },
  units: { weight: "lb", price: "coins" },
  cited: {},
  added: {},
  example,
  procedure: {
    day: { turnName: "watch", turns: 3, travelTurns: 2, travelHours: 8 },
    movement: { miles: 24, road: { effect: "replace" }, trail: { effect: "multiply", speed: 1.5, most: 24 } },
    events: { on: true, when: "listed", turns: [1, 3] },
    jobs: { explore: { name: "Explore", glyph: "magnifying-glass", explores: true } },
    needs: {
      food: {
        name: "Food",
        supplies: ["rations"],
        toll: { effect: { ask: "Say what going hungry costs them." } },
      },
    },
    terrains: {
      plains: { name: "Plains", ...LAND.plains, navigation: 1 },
      forest: { name: "Forest", ...LAND.woods, speed: 0.5, navigation: 2 },
      hills: { name: "Hills", ...LAND.hills, speed: 0.5, navigation: 2 },
      desert: { name: "Desert", ...LAND.desert, speed: 0.5, navigation: 3 },
      jungle: { name: "Jungle", ...LAND.jungle, speed: 0.33, navigation: 3 },
      swamp: { name: "Swamp", ...LAND.swamp, speed: 0.33, navigation: 3 },
      mountains: { name: "Mountains", ...LAND.mountains, speed: 0.33, navigation: 2 },
      water: { name: "Water", ...LAND.water, navigation: 2 },
    },
    modes: { boat: { name: "Boat", afloat: true, miles: 24 } },
    supplies: {
      rations: { name: "Rations", glyph: "meal", weight: 2, price: 1 },
      water: { name: "Water", glyph: "water-drop", weight: 8 },
    },
  },
};
