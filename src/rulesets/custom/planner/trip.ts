import { z } from "zod";
import { switchField } from "../../../base/fields";
import type { Trip } from "../../../kit/planner-terms";
import { milesField, rowField, travellerFields, tripFields } from "../../../kit/trips";
import { WAYS } from "../../../world/map/atlas";
import type { Rules } from "../procedure";
import { faultsIn } from "../procedure/faults";
import { NAVIGATE } from "../procedure/party";
import { featuresSchema, ordersSchema, sheetSchema, worldSchema } from "../schemas";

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
