import { z } from "zod";
import { choiceField, diceField, nameField, pickField, switchField, wholeField } from "../../../base/fields";
import { glyphSchema } from "../../../base/glyphs";
import { chartSchema } from "../../../kit/parts/weather-chart";
import { SEASONS } from "../../../world/calendar/calendar";
import { effectSchema, factorField, hindranceSchema, onField, signedField, wordsField } from "./forms";

// The day, and what it may bring: events and weather.

export const daySchema = z.object({
  on: onField(true),
  turnName: nameField("A turn is called a").default("watch"),
  turns: wholeField("Turns in a day", 3, 1, 24),
  travelTurns: wholeField("Turns of travel", 2, 1, 24),
  travelHours: wholeField("Hours of travel in those", 8, 1, 24),
  nightTurns: wholeField("Turns of night", 1, 0, 23),
  sleepTurns: wholeField("Turns of rest that make a night's sleep", 1, 0, 23),
  names: z.array(nameField()).max(24).default([]).meta({ title: "Names of the turns, from dawn" }),
});
export type Day = z.infer<typeof daySchema>;

const WHOLE_DAY: Day = {
  on: false,
  turnName: "day",
  turns: 1,
  travelTurns: 1,
  travelHours: 8,
  nightTurns: 0,
  sleepTurns: 0,
  names: [],
};

/** With the part left out, a day is one turn. */
export const dayIn = ({ day }: { day: Day }): Day => (day.on ? day : WHOLE_DAY);

const upTo = wholeField("On a roll of up to", 1, -1000, 10_000);

const resultSchema = z.object({
  upTo,
  name: nameField(),
  encounter: switchField("It is an encounter"),
  table: pickField("Roll on a table", "tables").optional(),
  effect: effectSchema.optional().meta({ title: "What happens" }),
  hindrance: hindranceSchema.optional().meta({ title: "For the rest of the day" }),
});
export type EventResult = z.infer<typeof resultSchema>;

const WHEN = { every: "Every turn", travel: "Each turn of travel", listed: "Certain turns" };

export const eventsSchema = z.object({
  on: onField(),
  when: choiceField("Roll in", WHEN).default("every"),
  turns: z
    .array(wholeField("Turn", 1, 1, 24))
    .max(24)
    .default([])
    .meta({ title: "Those turns" }),
  dice: diceField("Dice").default("1d6"),
  results: z
    .array(resultSchema)
    .max(100)
    .prefault([{ upTo: 1, name: "Encounter", encounter: true }])
    .meta({ title: "Results", description: "A roll past the last of them brings nothing." }),
  nightRolls: wholeField("Rolls when travelling by night", 1, 0, 6),
  nightModifier: signedField("Add at night"),
  roadDice: diceField("Dice on a road").optional(),
  roadModifier: signedField("Add on a road"),
  regions: z
    .array(z.object({ region: pickField("Region", "regions"), dice: diceField("Dice") }))
    .max(100)
    .default([])
    .meta({ title: "Regions with dice of their own" }),
});

const weatherRows = (title: string) =>
  z
    .array(z.object({ upTo, weather: pickField("Weather", "weathers") }))
    .max(100)
    .default([])
    .meta({ title });

const SOURCES = { table: "A table", ladder: "A ladder", chart: "A hex chart" };

export const weatherSchema = z.object({
  on: onField(),
  source: choiceField("Each dawn it comes from", SOURCES).default("table"),
  dice: diceField("Dice").default("1d6"),
  table: weatherRows("The table, for a season with none of its own"),
  spring: weatherRows(SEASONS.spring),
  summer: weatherRows(SEASONS.summer),
  autumn: weatherRows(SEASONS.autumn),
  winter: weatherRows(SEASONS.winter),
  ladder: z
    .array(pickField("Weather", "weathers"))
    .max(20)
    .default([])
    .meta({ title: "The ladder, from best to worst", repeats: true }),
  worsens: wholeField("It worsens on a roll of up to", 1),
  improves: wholeField("It improves on a roll of at least", 6),
  chart: chartSchema.optional().meta({ title: "The hex chart" }),
});

export const chartOf = ({ on, source, chart }: z.infer<typeof weatherSchema>) =>
  on && source === "chart" ? chart : undefined;

/** What one kind of weather does, whichever source it came from. */
export const weatherKindSchema = z.object({
  name: nameField(),
  glyph: glyphSchema.default("sun"),
  text: wordsField("Words to read aloud"),
  hindrance: hindranceSchema.optional().meta({ title: "While it lasts" }),
  effect: effectSchema.optional().meta({ title: "What travelling in it costs" }),
  everyTurn: switchField("That is paid each turn of travel, not once a day"),
  sail: factorField("Speed under sail"),
  thirst: factorField("Needs that grow with heat are multiplied by"),
  harsh: switchField("A night in it needs shelter"),
  blinding: switchField("It hides the country round them"),
  repeated: pickField("Twice running, it becomes", "weathers").optional(),
});
export type WeatherKind = z.infer<typeof weatherKindSchema>;
