import type { Procedure } from "../../procedure";
import type { Preset } from "../preset";
import { byFace, LAND, SKY } from "../scenery";
import { example } from "./example";

const ground = (topPace: string, forage: number, navigation: number, search: number, distance: string) => ({
  topPace,
  forage,
  navigation,
  search,
  distance: `${distance}x10`,
});

const EXHAUSTION = { track: "exhaustion" };

const procedure: Procedure = {
  day: {
    turnName: "watch",
    turns: 3,
    travelTurns: 1,
    travelHours: 8,
    names: ["Daytime", "Evening", "Night"],
  },
  movement: { base: "paces", pace: "normal", slowAtHalf: true, road: { effect: "ease" } },
  paces: {
    slow: { name: "Slow", miles: 18, hourly: 2, edge: "advantage" },
    normal: { name: "Normal", miles: 24, hourly: 3 },
    fast: { name: "Fast", miles: 30, hourly: 4, edge: "disadvantage" },
  },
  push: {
    on: true,
    by: "hours",
    most: 8,
    toll: { save: { target: 11, rise: 1, adds: ["constitution"] }, effect: EXHAUSTION },
  },
  navigation: {
    on: true,
    every: "day",
    roll: { against: "navigation", adds: ["survival"], paced: true },
    failure: "veer",
  },
  events: { on: true, when: "listed", turns: [1, 3], dice: "1d8" },
  weather: {
    on: true,
    dice: "1d8",
    table: byFace("clear", "clear", "clear", "overcast", "overcast", "rain", "rain", "storm"),
    summer: byFace("heat", "clear", "clear", "clear", "clear", "overcast", "rain", "storm"),
    winter: byFace("clear", "clear", "overcast", "overcast", "overcast", "rain", "snow", "snow"),
  },
  weathers: {
    clear: { name: "Clear", ...SKY.clear },
    overcast: { name: "Overcast", ...SKY.cloud },
    rain: { name: "Rain", ...SKY.rain },
    storm: { name: "Storm", ...SKY.storm, hindrance: { speed: 0.5 } },
    snow: { name: "Snow", ...SKY.snow, hindrance: { speed: 0.5 } },
    heat: { name: "Heat", ...SKY.heat, thirst: 2 },
  },
  jobs: {
    forage: {
      name: "Forage",
      glyph: "berries-bowl",
      turns: 0,
      roll: { against: "forage", adds: ["survival"], paced: true },
      yields: { supplies: ["rations", "water"], dice: ["1d6", "2d6"] },
    },
    search: {
      name: "Search",
      glyph: "magnifying-glass",
      roll: { against: "search", adds: ["perception"], paced: true },
      explores: true,
    },
  },
  needs: {
    water: {
      name: "Water",
      supplies: ["water"],
      heat: true,
      found: true,
      enough: 0.5,
      toll: { effect: EXHAUSTION },
      holds: true,
    },
    food: {
      name: "Food",
      supplies: ["rations"],
      enough: 0.5,
      scant: { save: { target: 10, adds: ["constitution"] }, effect: EXHAUSTION },
      toll: { grace: 4, effect: EXHAUSTION },
      holds: true,
    },
  },
  tracks: { exhaustion: { name: "Exhaustion", most: 6, rolls: -2, speed: -5, end: "death" } },
  healing: { night: 9999, settlement: 9999 },
  terrains: {
    grassland: { name: "Grassland", ...LAND.plains, ...ground("fast", 15, 5, 15, "6d6") },
    arctic: { name: "Arctic", ...LAND.snow, ...ground("fast", 20, 10, 10, "6d6") },
    coastal: { name: "Coastal", ...LAND.coast, ...ground("normal", 10, 5, 15, "2d10") },
    desert: { name: "Desert", ...LAND.desert, ...ground("normal", 20, 10, 10, "6d6") },
    forest: {
      name: "Forest",
      ...LAND.woods,
      landforms: ["forest", "jungle"],
      ...ground("normal", 10, 15, 15, "2d8"),
    },
    hill: { name: "Hill", ...LAND.hills, ...ground("normal", 15, 10, 15, "2d10") },
    mountain: { name: "Mountain", ...LAND.mountains, ...ground("slow", 20, 15, 20, "4d10") },
    swamp: { name: "Swamp", ...LAND.swamp, ...ground("slow", 10, 15, 20, "2d8") },
    underdark: { name: "Underdark", ...LAND.caves, ...ground("normal", 20, 10, 20, "2d6") },
    urban: { name: "Urban", ...LAND.town, ...ground("normal", 20, 15, 15, "2d6") },
    waterborne: { name: "Waterborne", ...LAND.water, ...ground("normal", 15, 10, 15, "6d6") },
  },
  modes: {
    keelboat: { name: "Keelboat", miles: 8, afloat: true },
    rowboat: { name: "Rowboat", miles: 12, afloat: true },
    "sailing-ship": { name: "Sailing ship", miles: 48, turns: 3, afloat: true, restful: true },
    longship: { name: "Longship", miles: 72, turns: 3, afloat: true, restful: true },
    galley: { name: "Galley", miles: 96, turns: 3, afloat: true, restful: true },
    airship: { name: "Airship", miles: 192, turns: 3, ignoresTerrain: true, restful: true },
  },
  supplies: {
    rations: { name: "Rations", glyph: "meal", weight: 2, price: 0.5 },
    water: { name: "Water", glyph: "water-drop", weight: 8 },
  },
  numbers: {
    survival: { name: "Survival" },
    perception: { name: "Perception" },
    constitution: { name: "Constitution save" },
  },
};

export const srd: Preset = {
  id: "srd-5-2",
  name: "D&D SRD 5.2.1",
  blurb: "Three paces, a Survival check to keep the way, and six levels of Exhaustion.",
  credit: {
    author: "Wizards of the Coast LLC",
    url: "https://www.dndbeyond.com/srd",
    licence: "CC BY 4.0",
    notice:
      'This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.',
  },
  units: { weight: "lb", price: "GP" },
  procedure,
  example,
  cited: {
    day: "Travel Pace",
    movement: "Travel Pace",
    paces: "Travel Pace",
    push: "Extended Travel",
    navigation: "Travel Terrain",
    jobs: "Travel Terrain",
    terrains: "Travel Terrain",
    needs: "Dehydration, Malnutrition",
    tracks: "Exhaustion",
    healing: "Long Rest",
    modes: "Airborne and Waterborne Vehicles",
    supplies: "Adventuring Gear",
    numbers: "Skills, Saving Throws",
  },
  added: {
    day: "the three parts of the day",
    push: "the limit of 8 extra hours",
    navigation: "one Survival check a day off any road, trail or river, and a veer on a failure",
    events: "an encounter on 1 in 8, by day and by night",
    weather: "the whole table",
    weathers: "every kind",
    jobs: "the skills rolled, the time taken and the yield",
    needs: "water is free by a river and doubled in heat, and animals graze",
    terrains: "Arctic takes them to be equipped for a Fast pace",
    modes: "a boat is worked for 8 hours a day",
    supplies: "the weight of water",
  },
};
