import { z } from "zod";
import { HEX_NUMBERS } from "../../../kit/parts/weather-chart";
import type { Trip } from "../../../kit/planner-terms";
import { milesField, rowField, travellerFields, tripFields } from "../../../kit/trips";
import type { Leg } from "../../../world/journey/journey";
import { WAYS } from "../../../world/map/atlas";
import { featuresSchema } from "../features";
import { ordersSchema, type Polemic, sheetSchema, worldSchema } from "../schemas";
import type { Rules } from "../tables";
import { WEATHER_TYPES } from "../tables/fields";
import { weatherOn } from "../weather/chart";

type Features = Polemic["features"];

const MOST_CAMPS = 1000;

function legSchema(rules: Rules) {
  return z
    .strictObject({
      terrain: rowField("terrain", rules.terrains),
      miles: milesField,
      following: z.array(z.enum([...WAYS, "map", "landmark"]).meta({ noun: "guide" })).default([]),
      paved: featuresSchema.shape.paved,
      shieldedCamps: z.array(z.number().min(0)).max(MOST_CAMPS).default([]),
    })
    .refine(({ miles, shieldedCamps }) => shieldedCamps.every((at) => at <= miles), {
      path: ["shieldedCamps"],
      error: "a camp lies past the end of its leg. Count its miles from the start of the leg",
    });
}

/** A leg, cut at each of its camps. */
function legsOf({ terrain, miles, following, paved, shieldedCamps }: z.infer<ReturnType<typeof legSchema>>) {
  const features = featuresSchema.parse({
    paved,
    mapped: following.includes("map"),
    landmark: following.includes("landmark"),
  });
  const leg = {
    terrain,
    features,
    ways: WAYS.filter((way) => following.includes(way)),
    known: false,
    to: "",
    haven: false,
  };
  const ends = [...new Set([...shieldedCamps, miles])].sort((a, b) => a - b);
  return ends.flatMap((end, at): Leg<Features>[] => [
    ...(end > 0 ? [{ ...leg, length: end - (ends[at - 1] ?? 0) }] : []),
    ...(shieldedCamps.includes(end)
      ? [{ ...leg, length: 0, features: { ...features, shielded: true } }]
      : []),
  ]);
}

export function tripSchema(rules: Rules): z.ZodType<Trip> {
  const traveller = sheetSchema.extend({
    ...travellerFields,
    hp: sheetSchema.shape.hp.unwrap().optional(),
    maxHp: sheetSchema.shape.maxHp.unwrap().optional(),
    gear: z.array(rowField("item", rules.gear)).max(100).default([]),
  });
  return z
    .strictObject({
      ...tripFields(rules, traveller, legSchema(rules)),
      ...ordersSchema.pick({ activity: true, heedWarning: true }).shape,
      speed: rowField("speed", rules.speeds).optional(),
      season: worldSchema.shape.season,
      weather: rowField("weather", WEATHER_TYPES).optional(),
    })
    .transform((trip, context) => {
      const { season, weather, activity, heedWarning, speed } = trip;
      const hex = HEX_NUMBERS.find((each) => weatherOn(rules, season, each).type === weather);
      if (weather !== undefined && hex === undefined)
        context.addIssue({ code: "custom", path: ["weather"], message: `is not on the chart for ${season}` });
      return {
        opening: {
          characters: trip.party.map(({ name, role, hp, maxHp, ...sheet }) => ({
            name,
            role,
            sheet: { ...sheet, hp: hp ?? maxHp, maxHp: maxHp ?? (hp || undefined) },
          })),
          supplies: trip.supplies,
          orders: { activity, heedWarning, speed },
          world: { season, ...(hex !== undefined && { held: true, marker: { hex, heading: null } }) },
          legs: trip.route.flatMap(legsOf),
        },
        houseRules: {
          calendar: { ...rules.calendar, moons: ["quarter"] },
          ...trip.rules,
          subsystems: { ...rules.subsystems, encounters: trip.encounters && rules.subsystems.encounters },
        },
        maxDays: trip.maxDays,
      };
    });
}
