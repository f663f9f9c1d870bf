import { z } from "zod";
import { choiceField, diceField, flagField, nameField, pickField } from "../../../base/fields";
import { glyphSchema } from "../../../base/glyphs";
import { weatherChartRule } from "../../../kit/parts/charted-weather";
import { gameFigures, gameRule } from "../../../kit/rules";
import { supplySchema } from "../../../world/common-rules";
import { amount, factor, listOf, rowsFor, whole, words } from "./fields";
import { CLIMATES, DAMAGE, INTENSITIES, SKILLS } from "./terms";

const weather = z.object({
  name: nameField(),
  glyph: glyphSchema,
  aloud: words("To read aloud as it comes").optional(),
  text: words("What the GM applies at the table").optional(),
  hours: diceField("Hours that it lasts").optional(),
  events: listOf("Is one of", pickField("Weather", "weathers")).optional(),
  navigationDc: whole("Added to the Navigation DC").optional(),
  helps: listOf("Advantage on", choiceField("Skill", SKILLS)).optional(),
  blinding: flagField("It hides the country round them"),
  dangerous: flagField("A party shelters from it"),
  speed: factor("Speed in the open").optional(),
  damage: diceField("Damage each hour").optional(),
  damageType: choiceField("Kind of damage", DAMAGE).optional(),
  climate: choiceField("A save each hour, as for", CLIMATES).optional(),
  radiation: choiceField("Radiation", INTENSITIES).optional(),
  spoils: z
    .object({ percent: whole("Chance in 100"), rations: diceField("Rations lost") })
    .optional()
    .meta({ title: "Spoils uncovered food" }),
  corrodes: z
    .object({ upTo: whole("On a d20 of up to"), points: diceField("Durability lost") })
    .optional()
    .meta({ title: "Corrodes Tier 1 gear" }),
  lightning: z
    .object({
      upTo: whole("On a d20 of up to"),
      damage: diceField("Damage"),
      dc: whole("Reflex DC for half"),
    })
    .optional()
    .meta({ title: "Lightning each hour" }),
  table: pickField("Prompts a roll on", "tables").optional(),
});
export type Weather = z.infer<typeof weather>;

export const weatherRow = z.object({
  min: whole("From"),
  max: whole("To"),
  weather: pickField("Weather", "weathers"),
});

const supply = supplySchema.extend({ weight: amount("Weight in pounds"), price: amount("Price") });
const building = (title: string) =>
  z.object({ dc: whole("Survival DC"), minutes: whole("Minutes", 1) }).meta({ title });

export const survivalRules = {
  weathers: gameRule("Weather", "Exploration: Daily Weather Table", z.record(z.string(), weather), {
    clear: { name: "Clear", glyph: "sun" },
    fog: {
      name: "Fog",
      glyph: "fog",
      aloud: "The far hills go first, and then the near ones. Soon you are following each other's boots.",
      hours: "1d8",
      navigationDc: 2,
      blinding: true,
      text: "Sight 100 ft; Perception past 60 ft at disadvantage.",
    },
    rain: {
      name: "Rain",
      glyph: "raining",
      aloud: "The first drops leave craters in the dust, and the whole country smells of wet ash.",
      hours: "2d4",
      navigationDc: 2,
      helps: ["tracking"],
      spoils: { percent: 10, rations: "1d4" },
      text: "Shots past 60 ft at disadvantage; tracking with advantage; fire outdoors does half.",
    },
    "dust-storm": {
      name: "Dust Storm",
      glyph: "sandstorm",
      aloud: "A brown wall stands up along the horizon. The birds are already going the other way.",
      hours: "1d4",
      dangerous: true,
      speed: 0.5,
      damage: "1d4",
      blinding: true,
      text: "Sight 30 ft; ranged attacks at disadvantage.",
    },
    "radiation-storm": {
      name: "Radiation Storm",
      glyph: "radioactive",
      aloud: "The clouds turn the green of an old bruise, and your mouth tastes of coins.",
      hours: "1d4",
      dangerous: true,
      radiation: "moderate",
    },
    extreme: {
      name: "Extreme Event",
      glyph: "tornado",
      events: ["blizzard", "heat-wave", "acid-rain", "electrical-storm"],
    },
    blizzard: {
      name: "Blizzard",
      glyph: "snowing",
      aloud: "The wind comes round to the north and begins to sting. Your tracks are filling in behind you.",
      hours: "2d4",
      dangerous: true,
      climate: "extreme-cold",
    },
    "heat-wave": {
      name: "Heat Wave",
      glyph: "heat-haze",
      aloud: "The sky goes white. Every buckle is too hot to touch, and the horizon will not hold still.",
      hours: "2d4",
      dangerous: true,
      climate: "extreme-heat",
    },
    "acid-rain": {
      name: "Acid Rain",
      glyph: "acid",
      aloud: "A drop lands on your sleeve, and smokes.",
      hours: "2d4",
      dangerous: true,
      damage: "1d6",
      damageType: "acid",
      corrodes: { upTo: 3, points: "1d4" },
    },
    "electrical-storm": {
      name: "Electrical Storm",
      glyph: "lightning-storm",
      aloud: "Your hair lifts from your neck, and blue fire crawls along everything made of metal.",
      hours: "2d4",
      dangerous: true,
      lightning: { upTo: 1, damage: "3d10", dc: 15 },
    },
    anomaly: { name: "Reality Anomaly", glyph: "vortex", table: "anomalies" },
  }),
  dampedFire: gameRule(
    "Fire outdoors",
    "Exploration: Daily Weather Table",
    z.record(z.string(), amount("Fire damage multiplied by").max(1)).meta({ keys: "weathers" }),
    { rain: 0.5 },
  ),
  dailyWeather: gameFigures("Daily weather", "Exploration: Daily Weather Table", {
    dice: [diceField("Dice"), "1d8"],
    rows: [
      listOf("Rows", weatherRow).min(1),
      [
        { min: 1, max: 3, weather: "clear" },
        { min: 4, max: 4, weather: "fog" },
        { min: 5, max: 5, weather: "rain" },
        { min: 6, max: 6, weather: "dust-storm" },
        { min: 7, max: 7, weather: "radiation-storm" },
        { min: 8, max: 8, weather: "extreme" },
      ],
    ],
    regional: [flagField("Terrain changes the table"), true],
  }),
  weatherChart: weatherChartRule,
  shelter: gameFigures("Shelter", "Exploration: Shelter Rules", {
    adequate: [building("Making adequate shelter"), { dc: 12, minutes: 60 }],
    partial: [building("Making partial shelter"), { dc: 8, minutes: 30 }],
    partialShare: [amount("Share of the weather that gets through partial shelter").max(1), 0.5],
  }),
  climates: gameRule(
    "Heat and cold",
    "Conditions: Gaining Exhaustion",
    rowsFor(CLIMATES, z.object({ dc: whole("Fortitude DC"), fromHour: whole("First save after hour", 1) })),
    {
      "harsh-heat": { dc: 12, fromHour: 2 },
      "extreme-heat": { dc: 16, fromHour: 2 },
      "harsh-cold": { dc: 12, fromHour: 2 },
      "extreme-cold": { dc: 16, fromHour: 2 },
    },
  ),
  strains: gameFigures("Other sources of exhaustion", "Conditions: Gaining Exhaustion", {
    altitudeDc: [whole("Fortitude DC for a day at altitude"), 15],
    effortDc: [whole("Fortitude DC for swimming or climbing"), 15],
    effortMinutes: [whole("Minutes between those saves", 1), 30],
    sprintMinutes: [whole("Minutes of sprinting that exhaust", 1), 10],
    fatigueMinutes: [whole("Minutes of rest that end Fatigue", 1), 10],
    heatHours: [whole("Hours from dawn that a hex's heat lasts (Wayworn's)").max(24), 12],
    toxicDc: [whole("Fortitude DC for an hour of toxic air (Wayworn's)"), 14],
  }),
  supplies: gameRule("Supplies", "Exploration: Supply Consumption", z.record(z.string(), supply), {
    rations: { name: "Rations", glyph: "meal", weight: 2, price: 3 },
    water: { name: "Water", glyph: "water-drop", weight: 8, price: 1 },
    "tainted-water": { name: "Tainted water", glyph: "radioactive", weight: 8, price: 0 },
    fuel: { name: "Fuel", glyph: "jerrycan", weight: 1, price: 5 },
    herbs: { name: "Medicinal herbs", glyph: "high-grass", weight: 0, price: 5 },
    salvage: { name: "Salvage", glyph: "cog", weight: 0, price: 20 },
    tech: { name: "Tech", glyph: "microchip", weight: 0, price: 50 },
    influence: { name: "Influence", glyph: "flying-flag", weight: 0, price: 30 },
    essence: { name: "Essence", glyph: "crystal-growth", weight: 0, price: 50 },
  }),
  needs: gameFigures("Food and water", "Exploration: Supply Consumption; Deprivation", {
    rations: [amount("Rations a day"), 1],
    water: [amount("Water a day"), 1],
    waterInHeat: [amount("Water a day in heat"), 2],
    halfRationsDc: [whole("Fortitude DC on half rations"), 12],
    halfWaterDc: [whole("Fortitude DC on half water"), 14],
    daysWithoutFood: [whole("Exhaustion from this day without food", 1), 3],
    thirstInHeat: [whole("Exhaustion for each later dry day in heat"), 2],
  }),
  rests: gameFigures("Rests", "Exploration: Rest and Recovery", {
    shortHours: [whole("Hours in a short rest", 1).max(24), 8],
    hitDiceShare: [amount("Share of the level regained as Hit Dice, at least one"), 0.5],
    burnout: [whole("Burnout that a short rest removes"), 1],
    leastHealing: [whole("Natural healing is END, but at least"), 1],
    slotLevel: [whole("A short rest restores one slot of up to level"), 3],
    breatherMinutes: [whole("Minutes in a breather", 1), 60],
    breathers: [whole("Breathers between rests"), 2],
    longDays: [whole("Days in a long rest", 1).max(365), 7],
  }),
};
