import { z } from "zod";
import { dayOf } from "../../../base/clock";
import { switchField } from "../../../base/fields";
import { calendarOf } from "../../../kit/calendar";
import type { Trip, Written } from "../../../kit/planner-terms";
import {
  departures,
  milesField,
  rowField,
  travellerFields,
  tripFields,
  writeParty,
} from "../../../kit/trips";
import { seasonOn } from "../../../world/calendar/dates";
import { WAYS } from "../../../world/map/atlas";
import type { Rules } from "../procedure";
import { faultsIn, NAVIGATE } from "../procedure/faults";
import {
  type Custom,
  type CustomGame,
  featuresSchema,
  ordersSchema,
  type Party,
  sheetSchema,
  worldSchema,
} from "../schemas";
import { pushOrdered } from "../travel/travel";

const NO_WEATHER = "none";

function legSchema(rules: Rules) {
  return z
    .strictObject({
      terrain: rowField("terrain", rules.terrains),
      miles: milesField,
      way: z.enum(WAYS).meta({ noun: "way" }).optional(),
      known: switchField("No navigating"),
      settlement: switchField("It ends at a settlement"),
      ...featuresSchema.shape,
    })
    .transform(({ terrain, miles, way, known, settlement, ...features }) => ({
      terrain,
      length: miles,
      ways: way === undefined ? [] : [way],
      known,
      to: "",
      haven: settlement,
      features,
    }));
}

function travellerSchema(rules: Rules) {
  const { hp, maxHp, numbers, tracks } = sheetSchema.shape;
  return sheetSchema.extend({
    ...travellerFields,
    hp: hp.unwrap().optional(),
    maxHp: maxHp.unwrap().optional(),
    numbers: z.partialRecord(rowField("number", rules.numbers), numbers.unwrap().valueType).default({}),
    tracks: z.partialRecord(rowField("track", rules.tracks), tracks.unwrap().valueType).default({}),
    job: rowField("job", { [NAVIGATE]: true, ...rules.jobs }).optional(),
  });
}

export function tripSchema(rules: Rules): z.ZodType<Trip> {
  return z
    .strictObject({
      ...tripFields(rules, travellerSchema(rules), legSchema(rules)),
      preset: z.string().optional(),
      ...ordersSchema.pick({ push: true, portions: true }).shape,
      pace: rowField("pace", rules.paces).optional(),
      mode: rowField("mount or boat", rules.modes).optional(),
      season: worldSchema.shape.season,
      weather: rowField("weather", {
        [NO_WEATHER]: true,
        ...(rules.weather.on && rules.weathers),
      }).optional(),
    })
    .superRefine(({ push }, context) => {
      for (const message of faultsIn(rules)) context.addIssue({ code: "custom", path: ["rules"], message });
      const most = rules.push.on ? rules.push.most : 0;
      if (push > most)
        context.addIssue({
          code: "custom",
          path: ["push"],
          message: `this procedure allows ${most} at most`,
        });
    })
    .transform(
      ({ party, supplies, route, push, portions, pace, mode, season, weather, encounters, ...trip }) => ({
        opening: {
          characters: party.map(({ name, role, hp, maxHp, job: _, ...sheet }) => ({
            name,
            role,
            sheet: { ...sheet, hp: hp ?? maxHp, maxHp: maxHp ?? (hp || undefined) },
          })),
          supplies,
          orders: {
            push,
            portions,
            pace,
            mode,
            jobs: Object.fromEntries(party.flatMap(({ name, job }) => (job ? [[name, job]] : []))),
          },
          world: { season, ...(weather !== undefined && weather !== NO_WEATHER && { weather, held: true }) },
          legs: route,
        },
        houseRules: {
          ...trip.rules,
          ...(!encounters && { events: { ...rules.events, on: false } }),
          ...(weather === NO_WEATHER && { weather: { ...rules.weather, on: false } }),
        },
        maxDays: trip.maxDays,
      }),
    );
}

/** What a record has for the entries that are still in a table. */
const within = (record: Record<string, number>, table: object) => {
  const entries = Object.entries(record).filter(([id]) => Object.hasOwn(table, id));
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
};

export function writeTrip(
  game: CustomGame,
  party: Party,
  course: readonly Written<Custom["features"]>[],
): object {
  const { rules, state } = game;
  const { jobs, activity: _, ...orders } = party.orders;
  return {
    party: writeParty(game, party, ({ id, sheet: { hp, maxHp, numbers, tracks } }) => ({
      hp,
      maxHp,
      numbers: within(numbers, rules.numbers),
      tracks: within(tracks, rules.tracks),
      today: undefined,
      job: jobs[id] === NAVIGATE || Object.hasOwn(rules.jobs, jobs[id] ?? "") ? jobs[id] : undefined,
    })),
    supplies: party.supplies,
    season: seasonOn(calendarOf(game), dayOf(party.time)),
    weather: (rules.weather.on && state.world.held && state.world.weather) || undefined,
    route: course.map(({ terrain, miles, ways, known, features, haven }) => ({
      terrain,
      miles,
      way: (["road", "trail", "river"] as const).find((way) => ways.includes(way)),
      known: (known && rules.navigation.known) || undefined,
      settlement: haven || undefined,
      ...departures(features ?? {}, featuresSchema.parse({})),
    })),
    ...departures({ ...orders, push: pushOrdered(game, party) }, ordersSchema.parse({})),
  };
}
