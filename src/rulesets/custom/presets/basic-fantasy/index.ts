import type { Procedure } from "../../procedure";
import type { Preset } from "../preset";
import { LAND } from "../scenery";
import { example } from "./example";

// This file is under CC BY-SA 4.0: see LICENSE.md beside it.

const deathRay = (bonus: string) => ({
  against: "number" as const,
  number: "death-ray",
  adds: [bonus],
  naturals: true,
});

const WINDS = [
  [5, "becalmed", "Becalmed", 0],
  [13, "very-light-breeze", "Very light breeze", 0.33],
  [25, "light-breeze", "Light breeze", 0.5],
  [40, "moderate-breeze", "Moderate breeze", 0.67],
  [70, "average-winds", "Average winds", 1],
  [85, "strong-winds", "Strong winds", 1.33],
  [96, "very-strong-winds", "Very strong winds", 1.5],
  [100, "gale", "Gale", 2],
] as const;

const procedure: Procedure = {
  day: {
    turnName: "watch",
    turns: 6,
    travelTurns: 2,
    travelHours: 8,
    nightTurns: 3,
    sleepTurns: 2,
    names: ["Morning", "Afternoon", "Evening", "First watch", "Second watch", "Third watch"],
  },
  movement: {
    base: "slowest",
    perSpeed: 0.6,
    road: { effect: "replace", speed: 1.33 },
    trail: { effect: "replace" },
  },
  push: {
    on: true,
    by: "percent",
    percent: 50,
    counts: "days",
    toll: { grace: 1, save: deathRay("constitution"), savesEnd: true, effect: { damage: "1d6" } },
  },
  navigation: { on: true, every: "day", roll: { ...deathRay("wisdom"), secret: true }, failure: "veer" },
  events: { on: true, when: "every", dice: "1d6" },
  weather: { on: true, dice: "1d100", table: WINDS.map(([upTo, weather]) => ({ upTo, weather })) },
  weathers: Object.fromEntries(
    WINDS.map(([, id, name, sail]) => [id, { name, sail, glyph: sail > 1 ? "tornado" : "flying-flag" }]),
  ),
  jobs: { explore: { name: "Explore", glyph: "magnifying-glass", explores: true } },
  needs: {
    water: {
      name: "Water",
      supplies: ["water"],
      found: true,
      toll: { effect: { damage: "1d4" } },
      hindrance: { noRecovery: true },
    },
    food: {
      name: "Food",
      supplies: ["rations"],
      toll: { grace: 2, effect: { damage: "1" } },
      hindrance: { noRecovery: true },
    },
    sleep: { name: "Sleep", kind: "sleep", toll: { effect: { track: "sleeplessness" } } },
  },
  tracks: { sleeplessness: { name: "Sleeplessness", most: 20, rolls: -1, end: "nothing", recovers: 20 } },
  healing: { night: 1, settlement: 2 },
  terrains: {
    clear: { name: "Clear", ...LAND.fields },
    plains: { name: "Plains", ...LAND.plains },
    desert: { name: "Desert", ...LAND.desert, speed: 0.67 },
    forest: { name: "Forest", ...LAND.woods, speed: 0.67 },
    hills: { name: "Hills", ...LAND.hills, speed: 0.67 },
    jungle: { name: "Jungle", ...LAND.jungle, speed: 0.33 },
    mountains: { name: "Mountains", ...LAND.mountains, speed: 0.33 },
    swamp: { name: "Swamp", ...LAND.swamp, speed: 0.33 },
    ocean: { name: "Ocean", ...LAND.water },
  },
  modes: {
    flying: { name: "Flying", speed: 2, ignoresTerrain: true },
    rowboat: { name: "Rowboat", miles: 24, turns: 3, afloat: true },
    riverboat: { name: "Riverboat", miles: 30, turns: 3, afloat: true },
    sailboat: { name: "Sailboat", miles: 36, turns: 3, afloat: true, sails: true },
    "sailboat-all-night": {
      name: "Sailboat, all night",
      miles: 36,
      speed: 2,
      turns: 6,
      afloat: true,
      sails: true,
      restful: true,
    },
  },
  supplies: {
    rations: { name: "Rations", glyph: "meal", weight: 2, price: 10 / 7 },
    water: { name: "Water", glyph: "water-drop", weight: 2 },
  },
  numbers: {
    "death-ray": { name: "Death Ray save", usual: 12 },
    wisdom: { name: "Wisdom bonus" },
    constitution: { name: "Constitution bonus" },
  },
};

export const basicFantasy: Preset = {
  id: "basic-fantasy",
  name: "Basic Fantasy",
  blurb: "The slowest sets the pace, a secret save keeps the way, and something may come six times a day.",
  credit: {
    author: "Chris Gonnerman",
    url: "https://basicfantasy.org",
    licence: "© 2006–2025, adapted under CC BY-SA 4.0",
  },
  units: { weight: "lb", price: "gp" },
  procedure,
  example,
  cited: {
    day: "Overland Travel, Wilderness Encounters",
    movement: "Wilderness Movement Rates",
    terrains: "Overland Travel",
    push: "Overland Travel",
    navigation: "Becoming Lost",
    events: "Wilderness Encounters",
    weather: "Waterborne Travel",
    weathers: "Waterborne Travel",
    modes: "Vehicles, Waterborne Travel, Traveling by Air",
    needs: "Dungeon Survival, Healing and Rest",
    tracks: "Healing and Rest",
    healing: "Healing and Rest",
    supplies: "Equipment",
    numbers: "Saving Throws, Ability Bonuses",
  },
  added: {
    day: "a night's sleep is two whole watches",
    navigation: "one save a day, none on a trail or on ground that they know, and a veer on a failure",
    weathers: "a ship always sails with the wind",
    jobs: "exploring a hex takes a watch",
    needs: "water is free by a river, and animals graze",
    healing: "a night in a settlement counts as bed rest",
  },
};
