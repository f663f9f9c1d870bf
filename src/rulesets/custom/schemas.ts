import { z } from "zod";
import { choiceField, diceField, nameField, pickField, switchField, wholeField } from "../../base/fields";
import { markerField } from "../../kit/parts/charted-weather";
import { either, greater, ofTheCourse, union, whicheverIsSet } from "../../kit/regrouping";
import type { Context, Game } from "../../kit/ruleset";
import { open, secret } from "../../kit/tally";
import { SEASONS } from "../../world/calendar/calendar";
import type { Character, Group } from "../../world/state";
import type { Rules } from "./procedure";
import { hindranceSchema } from "./procedure/forms";
import { gearField } from "./procedure/party";
import { pooledBatches } from "./time/batches";

const LONG = 1_000_000_000;

const pickOrNone = (title: string, pick: string) =>
  pickField(title, pick).nullable().default(null).meta({ title, pick });

const counterSchema = z.strictObject({
  count: wholeField("Times running", 0, 0, LONG),
  failed: switchField("A save has failed"),
  held: wholeField("Levels that rest cannot remove", 0, 0, LONG),
});
/** How one character stands with one toll. */
export type Counter = z.infer<typeof counterSchema>;

const hidden = (title: string) => ({ title, widget: "hidden" });

export const sheetSchema = z.strictObject({
  hp: wholeField("HP", 8),
  maxHp: wholeField("Maximum HP", 8, 1),
  speed: wholeField("Speed", 30),
  appetite: z.number().min(0).max(100).default(1).meta({ title: "Eats for" }),
  numbers: z
    .record(z.string(), z.int().min(-100).max(100))
    .default({})
    .meta({ title: "Numbers", keys: "askedNumbers", namedBy: "numbers" }),
  tracks: z
    .record(z.string(), z.int().min(0).max(1000))
    .default({})
    .meta({ title: "Tracks", keys: "tracks" }),
  purse: z.number().min(0).max(LONG).default(0).meta({ title: "Purse" }),
  gear: gearField.default([]).meta({ title: "Gear" }),
  counters: z
    .record(z.string(), counterSchema)
    .default({})
    .meta({ title: "Going without, and pushing on", keys: "counters", widget: "folded" }),
  // It is each character's own, so that joining another group neither gives nor takes a night's sleep.
  today: z
    .strictObject({ rested: wholeField("Minutes of rest", 0), travelled: switchField("They have travelled") })
    .prefault({})
    .meta(hidden("Today")),
});

export const STANDING = { travel: "Move on", work: "Do jobs", rest: "Stay put" };
export const PORTIONS = { full: "Full", half: "Half", quarter: "Quarter" };

export const ordersSchema = z.strictObject({
  activity: choiceField("By day", STANDING).default("travel"),
  pace: pickOrNone("Pace", "paces"),
  mode: pickOrNone("Mount or boat", "modes"),
  push: wholeField("Push on each day by", 0, 0, 24),
  portions: choiceField("Portions", PORTIONS).default("full"),
  jobs: z
    .record(z.string(), pickField("Job", "duties"))
    .default({})
    .meta({ title: "Jobs", keys: "characters" }),
});

export const tallySchema = z.strictObject({
  marched: open(wholeField("Turns travelled today", 0), greater),
  pushed: open(wholeField("Times that they have pushed on today", 0), greater),
  overtime: open(wholeField("Minutes of pushing on that come out of their rest", 0), greater),
  restOwed: open(switchField("They must rest today"), either),
  delay: open(z.number().min(0).default(0).meta({ title: "Turns of travel yet to be lost" }), greater),
  hindrances: open(
    z
      .array(hindranceSchema.extend({ name: nameField() }))
      .default([])
      .meta(hidden("Today's hindrances")),
    union,
  ),
  navigated: secret(
    z.number().nullable().default(null).meta(hidden("The hardest navigation roll made today")),
    ofTheCourse,
  ),
  watered: open(switchField("They have passed fresh water today"), either),
  veer: secret(wholeField("Sixths of a circle that they veer, clockwise", 0, 0, 5), ofTheCourse),
  work: open(
    z
      .strictObject({
        job: z.string().meta({ title: "Job" }),
        workers: z.array(z.string()).meta({ title: "Workers" }),
        turns: wholeField("Turns spent", 0),
      })
      .nullable()
      .default(null)
      .meta(hidden("The job in hand")),
    whicheverIsSet,
  ),
  gleaned: open(z.array(z.int()).default([]).meta(hidden("Days on which they have foraged here")), union),
  batches: open(
    z.record(z.string(), z.array(z.number())).default({}).meta(hidden("Supplies that spoil, newest first")),
    pooledBatches,
  ),
});

export const worldSchema = z.strictObject({
  season: choiceField("Season on day 1, unless you have set a calendar", SEASONS).default("spring"),
  weather: pickOrNone("Today's weather", "weathers"),
  held: switchField("Hold the weather as it is"),
  marker: markerField,
});

export const featuresSchema = z.strictObject({
  water: switchField("Fresh water", false, "It counts as terrain where water is easy to find."),
  shelter: switchField("Shelter"),
  eventDice: diceField("Event dice of its own").optional(),
});

export interface Custom {
  rules: Rules;
  sheet: z.infer<typeof sheetSchema>;
  orders: z.infer<typeof ordersSchema>;
  tally: z.infer<typeof tallySchema>;
  world: z.infer<typeof worldSchema>;
  features: z.infer<typeof featuresSchema>;
}

export type CustomGame = Game<Custom>;
export type CustomContext = Context<Custom>;
export type Party = Group<Custom>;
export type Traveller = Character<Custom>;
