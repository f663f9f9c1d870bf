import type { Procedure } from "../../procedure";
import type { Preset } from "../preset";
import { byFace, LAND, SKY } from "../scenery";
import { example } from "./example";

const FASTEST = 3;
const ground = (milesAnHour: number, forage: number, searchTime = 1) => ({
  speed: milesAnHour / FASTEST,
  forage,
  searchTime,
});

const strain = (levels: number) => ({ track: "strain", levels });
const PRIVATION = { noRecovery: true };

const foraging = (name: string, turns: number, modifier: number) => ({
  name,
  glyph: "berries-bowl" as const,
  turns,
  roll: { dice: "2d6", against: "forage" as const, adds: ["wisdom", "survive"], modifier, rise: 1 },
  yields: { supplies: ["forage", "water"], number: "survive", least: 1, most: 10 },
  risky: true,
});

const procedure: Procedure = {
  day: {
    turnName: "watch",
    turns: 3,
    travelTurns: 2,
    travelHours: 10,
    names: ["Morning", "Afternoon", "Night"],
  },
  movement: { miles: 30, road: { effect: "multiply", speed: 2, most: 30 } },
  events: { on: true, when: "listed", turns: [1, 3], dice: "1d8", roadDice: "1d10" },
  weather: {
    on: true,
    dice: "1d8",
    table: byFace("clear", "clear", "clear", "clear", "overcast", "overcast", "overcast", "heavy-rain"),
    winter: byFace("clear", "clear", "overcast", "overcast", "overcast", "heavy-rain", "foul", "deep-snow"),
  },
  weathers: {
    clear: { name: "Clear", ...SKY.clear },
    overcast: { name: "Overcast", ...SKY.cloud },
    "heavy-rain": { name: "Heavy rain", ...SKY.downpour, hindrance: { speed: 0.5 } },
    foul: { name: "Foul", ...SKY.storm, hindrance: { speed: 0.5 }, harsh: true },
    "deep-snow": { name: "Deep snow", ...SKY.snow, hindrance: { speed: 0.1 }, harsh: true },
  },
  jobs: {
    forage: foraging("Forage", 1, 0),
    "forage-all-day": foraging("Forage all day", 2, 2),
    explore: { name: "Explore", glyph: "magnifying-glass", turns: 2, explores: true },
  },
  needs: {
    water: {
      name: "Water",
      supplies: ["water"],
      found: true,
      toll: { first: strain(2), effect: strain(3) },
      hindrance: PRIVATION,
    },
    food: {
      name: "Food",
      supplies: ["forage", "rations"],
      toll: { first: {}, effect: strain(1) },
      hindrance: PRIVATION,
    },
    shelter: {
      name: "Shelter",
      kind: "shelter",
      supplies: ["tents"],
      toll: { effect: strain(1) },
      hindrance: PRIVATION,
    },
  },
  tracks: {
    strain: {
      name: "System Strain",
      mostNumber: "constitution",
      end: "save",
      beyond: true,
      save: { against: "number", number: "physical", naturals: true },
      ask: "They are helpless until they are rescued.",
    },
  },
  healing: { night: 0, settlement: 0, number: "level" },
  terrains: {
    plains: { name: "Plains", ...LAND.plains, ...ground(3, 9) },
    "light-forest": { name: "Light forest", ...LAND.woods, ...ground(2, 8), watered: true },
    desert: { name: "Desert", ...LAND.desert, ...ground(2, 12) },
    "dense-forest": {
      name: "Dense forest",
      ...LAND.jungle,
      glyph: "pine-tree",
      ...ground(1.5, 8, 2),
      watered: true,
    },
    "rugged-hills": { name: "Rugged hills", ...LAND.hills, ...ground(1.5, 9, 2) },
    swamp: { name: "Swamp", ...LAND.swamp, ...ground(1, 8, 3), watered: true },
    mountains: { name: "Mountains", ...LAND.mountains, ...ground(0.5, 9, 3) },
    wasteland: { name: "Wasteland", ...LAND.waste, ...ground(0.5, 14), eventDice: "1d6" },
    sea: { name: "Sea", ...LAND.water, forage: 12, eventDice: "1d10" },
  },
  modes: {
    ship: { name: "Sailing ship", miles: 144, turns: 3, afloat: true, restful: true },
    galley: { name: "Galley", miles: 48, afloat: true },
  },
  supplies: {
    rations: { name: "Rations", glyph: "meal", weight: 1, price: 1 },
    water: { name: "Water", glyph: "water-drop", weight: 1 },
    forage: { name: "Foraged food", glyph: "berries-bowl", keeps: 3 },
    tents: { name: "Tents", glyph: "camping-tent" },
  },
  numbers: {
    level: { name: "Level", usual: 1 },
    constitution: { name: "Constitution score", usual: 10 },
    physical: { name: "Physical save", usual: 15 },
    wisdom: { name: "Wisdom modifier" },
    survive: { name: "Survive", usual: -1 },
  },
};

export const worldsWithoutNumber: Preset = {
  id: "worlds-without-number",
  name: "Worlds Without Number",
  blurb: "Ten hours on the march, foraging by the half day, and System Strain for every want.",
  credit: { author: "Kevin Crawford", url: "", licence: "its SRD is CC0" },
  units: { weight: "items", price: "sp" },
  procedure,
  example,
  cited: {
    day: "Overland Travel",
    movement: "Overland Travel",
    terrains: "Overland Travel, Foraging, Exploring a Hex",
    events: "Wandering Encounters",
    weathers: "Overland Travel",
    modes: "Sea Travel",
    jobs: "Foraging, Exploring a Hex",
    needs: "Starving, Thirsting, and Freezing",
    tracks: "Starving, Thirsting, and Freezing",
    healing: "Natural Healing",
    supplies: "Supplies for an Expedition",
    numbers: "Attributes, Skills, Saving Throws",
  },
  added: {
    day: "the three parts of the day",
    terrains: "which are slow to explore, dangerous or watered, and foraging in hills, swamp and sea",
    events: "every road is taken to be policed",
    weather: "the whole table",
    weathers: "which nights are harsh, and the fair kinds",
    jobs: "one forage finds food or water, and its limit of 10 holds for the whole yield",
    needs: "any tent shelters the whole group, and fire is not counted",
    supplies: "the price of rations, and tents",
  },
};
