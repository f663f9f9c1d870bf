import { z } from "zod";
import { amountField, choiceField, flagField, pickField, switchField, wholeField } from "../../base/fields";
import { markerField } from "../../kit/parts/charted-weather";
import {
  either,
  fieldByField,
  furthestIn,
  greater,
  lesser,
  ofTheCourse,
  type Pool,
  union,
  whicheverIsSet,
} from "../../kit/regrouping";
import type { Context, Game } from "../../kit/ruleset";
import { open, secret } from "../../kit/tally";
import { stock } from "../../world/groups";
import type { Route, Surroundings } from "../../world/journey/route";
import type { Character, Group } from "../../world/state";
import type { Sheet } from "./characters/sheet";
import { homeSchema, type ledgerPageSchema } from "./downtime/schemas";
import type { featuresSchema } from "./features";
import { delveField } from "./ruins/schemas";
import type { Rules } from "./tables";
import { whole } from "./tables/fields";
import { ACTIVITIES, INTENSITIES, isWorse, PACES, PORTIONS, SHELTERS } from "./tables/terms";

const minutes = (title: string) => wholeField(title, 0, 0, 1e9);

export const STORM_ORDERS = { shelter: "Take shelter", "press-on": "Press on" };

export const ordersSchema = z.strictObject({
  pace: choiceField("Pace", PACES).default("normal"),
  activities: z
    .record(z.string(), choiceField("Activity", ACTIVITIES))
    .default({})
    .meta({ title: "Activities", keys: "characters" }),
  hoursPerDay: z.int().min(1).max(24).optional().meta({
    title: "Hours of travel a day",
    description: "Hours past the usual travel day are a forced march.",
  }),
  storms: choiceField("In dangerous weather", STORM_ORDERS).default("shelter"),
  rations: choiceField("Rations", PORTIONS).default("full"),
  water: choiceField("Water", PORTIONS).default("full"),
  forage: choiceField("Halt to forage", {
    short: "Once a day, when supplies run out",
    always: "Whenever someone forages",
  }).default("short"),
  vehicle: pickField("Vehicle", "vehicles").nullable().default(null).meta({ title: "Vehicle" }),
  carry: switchField("Carry those who cannot walk", true),
  spendHitDice: switchField("Spend Hit Dice on a short rest", true),
  sleepless: switchField("Go without sleep"),
});

/** One day's weather. */
const dayWeatherSchema = z.strictObject({
  weather: pickField("Weather", "weathers").default("clear"),
  from: wholeField("Begins, in hours after dawn", 0, 0, 24),
  hours: wholeField("Lasts, in hours", 24),
});
export type DayWeather = z.infer<typeof dayWeatherSchema>;

const todaySchema = z.strictObject({
  worked: minutes("Minutes of travel or work"),
  hot: switchField("In heat"),
  high: switchField("At altitude"),
  wet: switchField("Rained on"),
  strained: switchField("Fought or marched hard"),
  storm: choiceField("Met the storm by", STORM_ORDERS).optional(),
  foraged: switchField("Halted to forage"),
  inspired: choiceField("Inspire the March", { tried: "Failed", done: "Succeeded" }).optional(),
  camped: switchField("The night's encounter is rolled"),
});

const poolToday = fieldByField<z.infer<typeof todaySchema>>({
  worked: greater,
  hot: either,
  high: either,
  wet: either,
  strained: either,
  storm: whicheverIsSet,
  foraged: either,
  inspired: (ours, theirs) => (theirs === "done" ? theirs : (ours ?? theirs)),
  camped: either,
});

/** For a count that only one of the groups may have begun. */
function ifBothCount(pool: Pool<number>): Pool<number | undefined> {
  return (ours, theirs, meeting) => (ours && theirs ? pool(ours, theirs, meeting) : (ours ?? theirs));
}

/** A group that has drunk all its tainted water has no say in what is left. */
function ofTaintedWater<Value>(pool: Pool<Value, Group>): Pool<Value, Group> {
  return (ours, theirs, meeting) => {
    if (stock(meeting.theirs, "tainted-water") === 0) return ours;
    return stock(meeting.ours, "tainted-water") === 0 ? theirs : pool(ours, theirs, meeting);
  };
}

/** The shares of two groups' tainted water, as one share of all of it. */
const weighedByTaintedWater = ofTaintedWater<number>((ours, theirs, meeting) => {
  const weight = stock(meeting.theirs, "tainted-water");
  return ours + ((theirs - ours) * weight) / (weight + stock(meeting.ours, "tainted-water"));
});

/** Ruling (merging): the whole group has marched as long as its most tired half, and rested as its least rested. */
export const tallySchema = z.strictObject({
  disoriented: secret(switchField("Navigates at disadvantage"), either),
  briefed: open(switchField("Has advantage on its next Navigate or Perception check"), either),
  scouted: open(
    choiceField("Scout Ahead", {
      clear: "Cannot be surprised",
      alone: "The scout is exposed",
    }).optional(),
    whicheverIsSet,
  ),
  warned: open(switchField("The ground ahead is scouted"), either),
  acted: open(
    z.array(pickField("Character", "characters")).default([]).meta({ title: "Have acted this segment" }),
    union,
  ),
  hoursOwed: open(amountField("Hours of delay still to lose"), greater),
  shelter: open(choiceField("Shelter made here", SHELTERS).default("none"), furthestIn(SHELTERS)),
  fortified: open(switchField("The camp has defences"), either),
  reinforced: open(switchField("The camp is reinforced"), either),
  unbroken: open(minutes("Minutes of unbroken rest"), lesser),
  breathers: open(wholeField("Breathers since the last rest", 0), greater),
  round: open(wholeField("Rounds tracked", 0), greater),
  inStorm: open(minutes("Minutes out in the weather"), greater),
  inClimate: open(minutes("Minutes out in heat or cold"), greater),
  untilPulse: secret(whole("Minutes near a Voidscar until it pulses", 1).optional(), ifBothCount(lesser)),
  taint: secret(
    choiceField("Radiation in the tainted water", INTENSITIES).default("mild"),
    ofTaintedWater(furthestIn(INTENSITIES)),
  ),
  // A share, so that each half of a split has its part of the amount.
  unsuspected: secret(
    z
      .number()
      .min(0)
      .max(1)
      .default(0)
      .meta({ title: "Share of the tainted water that they take for clean" }),
    weighedByTaintedWater,
  ),
  zoneFaced: secret(
    choiceField("Hot zone saved against this segment", INTENSITIES).optional(),
    (ours, theirs) => ours && theirs && (isWorse(ours, theirs) ? theirs : ours),
  ),
  groundFaced: open(flagField("Weak ground saved against this segment"), (ours, theirs) => ours && theirs),
  atBase: open(whole("Minutes into a week at the base").max(1e9).optional(), ifBothCount(greater)),
  delve: delveField,
  // A merge makes the fleet up afresh from both groups' vehicles.
  convoy: open(
    z
      .array(pickField("Vehicle", "vehicles"))
      .optional()
      .meta({ title: "Further vehicles in convoy", repeats: true }),
    ofTheCourse,
  ),
  unserviced: open(whole("Days since the vehicles were serviced").optional(), ifBothCount(greater)),
  sky: secret(dayWeatherSchema.nullable().default(null).meta({ title: "Regional weather" }), whicheverIsSet),
  skyAhead: secret(
    z
      .strictObject({ day: z.int(), sky: dayWeatherSchema })
      .optional()
      .meta({ title: "Weather met ahead of the clock", widget: "hidden" }),
    whicheverIsSet,
  ),
  today: open(todaySchema.prefault({}).meta({ title: "Today" }), poolToday),
});

/** A day's weather, rolled ahead. The `face` of the die is kept for the regions that read it in their own way. */
const foretoldSchema = dayWeatherSchema.extend({
  face: z.int().optional().meta({ title: "The roll" }),
  marker: markerField,
});
export type Foretold = z.infer<typeof foretoldSchema>;

export const worldSchema = dayWeatherSchema.extend({
  marker: markerField,
  forecast: z.array(foretoldSchema).optional().meta({ title: "The days ahead", widget: "hidden" }),
  home: homeSchema.prefault({}).meta({ title: "Recruits, formulas and work under way", widget: "folded" }),
  held: pickField("The same weather every day", "weathers").nullable().default(null).meta({
    title: "The same weather every day",
  }),
});

export interface Ashfall {
  features: z.infer<typeof featuresSchema>;
  rules: Rules;
  archive: z.infer<typeof ledgerPageSchema>;
  sheet: Sheet;
  orders: z.infer<typeof ordersSchema>;
  tally: z.infer<typeof tallySchema>;
  /** In the world as players know it, the weather's hours are `guessed`. */
  world: z.infer<typeof worldSchema> & { guessed?: true };
}

export type AshfallGame = Game<Ashfall>;
export type AshfallContext = Context<Ashfall>;
export type Party = Group<Ashfall>;
export type Survivor = Character<Ashfall>;
export type AshfallRoute = Route<Ashfall["features"]>;
export type Place = Surroundings<Ashfall["features"]>;
