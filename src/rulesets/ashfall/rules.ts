import { z } from "zod";
import { choiceField, diceField, nameField, pickField, switchField } from "../../core/fields";
import { glyphSchema } from "../../core/glyphs";
import { terrainSchema } from "../../core/map/terrain";
import { gameRule, ownRule, supplySchema } from "../../core/rules";
import { evenTable, tableSchema } from "../../core/tables";

const whole = (title: string, least = 0) => z.int().min(least).max(1000).meta({ title });
const factor = (title: string) => z.number().min(0.01).max(100).meta({ title });

const edgeField = choiceField("Navigate", {
  advantage: "Advantage",
  plain: "As usual",
  disadvantage: "Disadvantage",
}).default("plain");

const pace = (title: string) =>
  z.object({ miles: factor("Miles a day"), navigate: edgeField }).meta({ title });

const terrain = terrainSchema.extend({
  speed: factor("Speed"),
  navigationDc: whole("Navigation DC"),
  navigate: edgeField,
  hot: switchField("Counts as heat"),
});

const weather = z.object({
  name: nameField(),
  glyph: glyphSchema,
  hours: diceField("Hours that it lasts").optional(),
  navigationDc: whole("Added to the Navigation DC").default(0),
  dangerous: switchField("A party shelters from it"),
});

const weatherRow = z.object({
  min: whole("From"),
  max: whole("To"),
  weather: pickField("Weather", "weathers"),
});

export const rulesSchema = z.object({
  paces: gameRule(
    "Travel pace",
    "Exploration: Travel Pace",
    z.object({ cautious: pace("Cautious"), normal: pace("Normal"), fast: pace("Fast") }),
    {
      cautious: { miles: 15, navigate: "advantage" },
      normal: { miles: 25 },
      fast: { miles: 35, navigate: "disadvantage" },
    },
  ),
  travelDay: gameRule(
    "The travel day",
    "Exploration: Overland Travel",
    z.object({
      segments: z.int().min(1).max(4).meta({ title: "Segments" }),
      hours: z.int().min(1).max(6).meta({ title: "Hours in a segment" }),
    }),
    { segments: 2, hours: 4 },
  ),
  terrains: gameRule("Terrain", "Exploration: Terrain Modifiers", z.record(z.string(), terrain), {
    road: { name: "Road or Trail", colour: "#b59d72", glyph: "road", speed: 1, navigationDc: 8 },
    "open-wasteland": {
      name: "Open Wasteland",
      colour: "#b9a878",
      glyph: "grass",
      speed: 0.75,
      navigationDc: 12,
      landforms: ["plains", "desert", "tundra", "hills"],
    },
    "dense-ruins": {
      name: "Dense Ruins",
      colour: "#97938c",
      glyph: "broken-wall",
      speed: 0.5,
      navigationDc: 14,
      landforms: ["ruins"],
    },
    thornwall: {
      name: "Thornwall Basin",
      colour: "#738a56",
      glyph: "thorny-vine",
      speed: 0.5,
      navigationDc: 16,
      landforms: ["forest", "jungle", "swamp"],
    },
    crucible: {
      name: "Crucible Glass Fields",
      colour: "#c48454",
      glyph: "crystal-growth",
      speed: 0.5,
      navigationDc: 15,
      hot: true,
      landforms: ["volcanic"],
    },
    mountains: {
      name: "Mountains",
      colour: "#85766c",
      glyph: "peaks",
      speed: 0.33,
      navigationDc: 16,
      landforms: ["mountains"],
    },
    voidscar: {
      name: "Voidscar Proximity",
      colour: "#8a6478",
      glyph: "vortex",
      speed: 0.5,
      navigationDc: 18,
      navigate: "disadvantage",
      landforms: ["strange"],
    },
    water: {
      name: "Open Water",
      colour: "#54808f",
      glyph: "waves",
      speed: 0.5,
      navigationDc: 12,
      impassable: true,
      landforms: ["water"],
    },
  }),
  gettingLost: gameRule(
    "Getting lost",
    "Exploration: Getting Lost",
    z.object({
      delayHours: diceField("Hours lost on a narrow failure"),
      offCourseBy: whole("Off course when failed by"),
      offCourseMiles: diceField("Miles off course"),
      lostBy: whole("Lost when failed by"),
      lostHours: diceField("Hours before they notice"),
      recoverBy: whole("Disadvantage ends on success by"),
    }),
    { delayHours: "1d4", offCourseBy: 5, offCourseMiles: "1d6", lostBy: 10, lostHours: "1d4", recoverBy: 5 },
  ),
  encounters: ownRule(
    "Chance of an encounter",
    "Ruling: random encounters",
    z.object({ from: whole("On a d20 of at least"), road: whole("Added on a road") }),
    { from: 18, road: 2 },
  ),
  weathers: gameRule("Weather", "Exploration: Daily Weather Table", z.record(z.string(), weather), {
    clear: { name: "Clear", glyph: "sun" },
    fog: { name: "Fog", glyph: "fog", hours: "1d8", navigationDc: 2 },
    rain: { name: "Rain", glyph: "raining", hours: "2d4", navigationDc: 2 },
    "dust-storm": { name: "Dust Storm", glyph: "sandstorm", hours: "1d4", dangerous: true },
    "radiation-storm": { name: "Radiation Storm", glyph: "radioactive", hours: "1d4", dangerous: true },
    extreme: { name: "Extreme Event", glyph: "tornado", hours: "2d4", dangerous: true },
  }),
  dailyWeather: gameRule(
    "Daily weather",
    "Exploration: Daily Weather Table",
    z.object({ dice: diceField("Dice"), rows: z.array(weatherRow).min(1).meta({ title: "Rows" }) }),
    {
      dice: "1d8",
      rows: [
        { min: 1, max: 3, weather: "clear" },
        { min: 4, max: 4, weather: "fog" },
        { min: 5, max: 5, weather: "rain" },
        { min: 6, max: 6, weather: "dust-storm" },
        { min: 7, max: 7, weather: "radiation-storm" },
        { min: 8, max: 8, weather: "extreme" },
      ],
    },
  ),
  supplies: gameRule("Supplies", "Exploration: Supply Consumption", z.record(z.string(), supplySchema), {
    rations: { name: "Rations", glyph: "meal" },
    water: { name: "Water", glyph: "water-drop" },
  }),
  needs: gameRule(
    "Food and water",
    "Exploration: Supply Consumption; Deprivation",
    z.object({
      rations: whole("Rations a day"),
      water: whole("Water a day"),
      waterInHeat: whole("Water a day in heat"),
      daysWithoutFood: whole("Exhaustion from this day without food", 1),
      thirstInHeat: whole("Exhaustion for each later dry day in heat"),
    }),
    { rations: 1, water: 1, waterInHeat: 2, daysWithoutFood: 3, thirstInHeat: 2 },
  ),
  exhaustion: gameRule(
    "The exhaustion track",
    "Conditions: Exhaustion System",
    z.object({
      checksFrom: whole("Disadvantage on checks from level"),
      deathAt: whole("Death at level", 1),
      maxHp: z.array(z.number().min(0).max(1)).meta({ title: "Share of maximum HP at each level, from 0" }),
      shedUpTo: whole("A short rest removes a level up to"),
    }),
    { checksFrom: 1, deathAt: 6, maxHp: [1, 1, 1, 0.75, 0.5, 0.25], shedUpTo: 2 },
  ),
  shortRestHours: gameRule("Hours in a short rest", "Exploration: Short Rest", z.int().min(1).max(24), 8),
  tables: ownRule("Random tables", "Ruling: random encounters", z.record(z.string(), tableSchema), {
    encounters: evenTable("Encounters", [
      "[1d4] scavengers dragging a sledge, too tired to run and too proud to ask for water.",
      "Smoke from a cooking fire, put out in a hurry as the party comes in sight.",
      "[2d4] glass-eyed hounds keep pace just out of range, waiting for a straggler.",
      "A survey drone asks for a permit that expired with the old world.",
      "A toll chain across the only easy way, and [1d6] raiders asleep beside it.",
      "A lone walker with a hand cart will swap news for a day's food.",
    ]),
  }),
});

export type Rules = z.infer<typeof rulesSchema>;
