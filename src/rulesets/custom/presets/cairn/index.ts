import type { Procedure } from "../../procedure";
import type { Preset } from "../preset";
import { byFace, LAND, SKY } from "../scenery";
import { example } from "./example";

// This file is under CC BY-SA 4.0: see LICENSE.md beside it.

const FATIGUE = { track: "fatigue" };
const FATIGUE_OR_DELAY = { ...FATIGUE, or: { delay: 1 } };
const HARDER = { harder: 1 };

const procedure: Procedure = {
  day: {
    turnName: "watch",
    turns: 3,
    travelTurns: 2,
    travelHours: 16,
    names: ["Morning", "Afternoon", "Night"],
  },
  movement: { unit: "hexes", miles: 4, road: { effect: "ease" }, trail: { difficulty: "tough" } },
  difficulties: {
    easy: { name: "Easy", speed: 1, navigation: 0 },
    tough: { name: "Tough", speed: 0.5, navigation: 2 },
    perilous: { name: "Perilous", speed: 0.25, navigation: 3 },
  },
  // What a night's march costs is the loss of sleep.
  push: { on: true, by: "turns", most: 1 },
  navigation: { on: true, every: "turn", exempt: [], known: false, failure: "neighbour" },
  events: {
    on: true,
    when: "every",
    nightRolls: 2,
    results: [
      { upTo: 1, name: "Encounter", encounter: true },
      { upTo: 2, name: "Sign", table: "signs" },
      { upTo: 3, name: "Environment", table: "changes" },
      { upTo: 4, name: "Loss", table: "losses" },
      { upTo: 5, name: "Exhaustion", table: "weariness", effect: FATIGUE_OR_DELAY },
      { upTo: 6, name: "Discovery", table: "discoveries" },
    ],
  },
  weather: {
    on: true,
    spring: byFace("nice", "fair", "fair", "unpleasant", "inclement", "extreme"),
    summer: byFace("nice", "nice", "fair", "unpleasant", "inclement", "extreme"),
    autumn: byFace("fair", "fair", "unpleasant", "inclement", "inclement", "extreme"),
    winter: byFace("fair", "unpleasant", "inclement", "inclement", "extreme", "extreme"),
  },
  weathers: {
    nice: { name: "Nice", ...SKY.clear },
    fair: { name: "Fair", ...SKY.cloud },
    unpleasant: { name: "Unpleasant", ...SKY.rain, effect: FATIGUE_OR_DELAY },
    inclement: { name: "Inclement", ...SKY.downpour, effect: FATIGUE_OR_DELAY, hindrance: HARDER },
    extreme: {
      name: "Extreme",
      ...SKY.storm,
      effect: { ...FATIGUE, delay: 1 },
      hindrance: HARDER,
      repeated: "catastrophic",
    },
    catastrophic: { name: "Catastrophic", ...SKY.ruin, hindrance: { halts: true } },
  },
  jobs: {
    explore: { name: "Explore", glyph: "magnifying-glass", explores: true },
    supply: {
      name: "Supply",
      glyph: "berries-bowl",
      yields: { supplies: ["rations"], dice: ["1d4", "1d6", "1d8", "1d10", "1d12"], times: 3 },
    },
  },
  needs: {
    food: {
      name: "Food",
      supplies: ["rations"],
      animals: true,
      toll: { first: {}, effect: FATIGUE },
      hindrance: { noRecovery: true },
    },
    sleep: {
      name: "Sleep",
      kind: "sleep",
      toll: { effect: FATIGUE },
      hindrance: { ...HARDER, noRecovery: true },
    },
  },
  tracks: {
    fatigue: {
      name: "Fatigue",
      most: 10,
      recovers: 10,
      ask: "It fills every slot. Say what they drop.",
    },
  },
  healing: { night: 9999, settlement: 9999 },
  terrains: {
    plains: { name: "Plains", ...LAND.plains, difficulty: "easy" },
    forest: { name: "Forest", ...LAND.woods, difficulty: "tough" },
    hills: { name: "Hills", ...LAND.hills, difficulty: "tough" },
    desert: { name: "Desert", ...LAND.desert, difficulty: "tough" },
    jungle: { name: "Jungle", ...LAND.jungle, difficulty: "perilous" },
    mountains: { name: "Mountains", ...LAND.mountains, difficulty: "perilous" },
    swamp: { name: "Swamp", ...LAND.swamp, difficulty: "perilous" },
    water: { name: "Water", ...LAND.water, difficulty: "easy" },
  },
  modes: { boat: { name: "Boat", afloat: true } },
  supplies: {
    // A Ration has three uses, and each is counted as a meal.
    rations: { name: "Meals", glyph: "meal", weight: 1 / 3, price: 10 / 3 },
    water: { name: "Water", glyph: "water-drop" },
  },
};

export const cairn: Preset = {
  id: "cairn",
  name: "Cairn",
  blurb: "Three watches, an event die in each, and Fatigue that crowds out what they carry.",
  credit: { author: "Yochai Gal", url: "https://cairnrpg.com", licence: "adapted under CC BY-SA 4.0" },
  units: { weight: "slots", price: "gp" },
  procedure,
  example,
  cited: {
    day: "Hexcrawls: Wilderness Travel",
    movement: "Hexcrawls: Travel Duration",
    difficulties: "Hexcrawls: Difficulty",
    terrains: "Hexcrawls: Difficulty",
    push: "Hexcrawls: Night",
    navigation: "Hexcrawls: Getting Lost",
    events: "Hexcrawls: Wilderness Events",
    weather: "Hexcrawls: Weather",
    weathers: "Hexcrawls: Weather Difficulty",
    jobs: "Hexcrawls: Wilderness Actions",
    needs: "Hexcrawls: Sleep, Make Camp. Core Rules: Deprivation and Fatigue",
    tracks: "Core Rules: Deprivation and Fatigue",
    healing: "Core Rules: Healing and Recovery",
    supplies: "Marketplace",
  },
  added: {
    movement: "a road always eases the Difficulty by a step",
    terrains: "desert is Tough, and open water is Easy",
    events: "Exhaustion costs one Fatigue or one watch, and every result has a table of prompts",
    weathers: "a delay is one watch, and the cost is paid once a day",
    needs: "a meal is one use of a ration",
    modes: "a boat goes as on Easy ground",
    supplies: "water, which no rule uses up",
  },
};
