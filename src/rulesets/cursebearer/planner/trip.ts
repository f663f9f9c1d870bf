import { z } from "zod";
import { wholeField } from "../../../base/fields";
import type { Trip } from "../../../kit/planner-terms";
import { rowField, travellerFields, tripFields } from "../../../kit/trips";
import { legSchema, MOST_LEGS, ordersSchema, sheetSchema } from "../schemas";
import type { Rules } from "../tables";
import { legOf } from "../travel/legs";

const MOST_OBSTACLES = 50;

export function tripSchema(rules: Rules): z.ZodType<Trip> {
  const rows = (noun: string, table: Record<string, unknown>) =>
    z.array(rowField(noun, table)).max(50).default([]);
  const traveller = sheetSchema.extend({
    ...travellerFields,
    gear: rows("item", rules.gear),
    afflictions: rows("affliction", rules.afflictions),
    seeks: rowField("supply", rules.supplies).optional(),
  });
  const leg = legSchema.extend({
    steps: legSchema.shape.steps.unwrap(),
    terrain: rowField("terrain", rules.terrains).optional(),
    harsh: rows("hardship", rules.hardships),
    obstacles: z.union([wholeField("Obstacles", 0, 0, MOST_OBSTACLES), legSchema.shape.obstacles]).default(0),
  });
  const fields = tripFields(rules, traveller, leg);
  return z
    .strictObject({ ...fields, ...ordersSchema.shape, route: fields.route.max(MOST_LEGS) })
    .transform(({ party, supplies, route, encounters, forced, hidden, maxDays, rules: houseRules }) => ({
      opening: {
        characters: party.map(({ name, role, ...sheet }) => ({ name, role, sheet })),
        supplies,
        orders: { forced, hidden },
        legs: route.map(({ obstacles, ...given }) =>
          legOf(
            legSchema.parse({
              ...given,
              trouble: encounters ? given.trouble : 0,
              // A bare number of obstacles is spread evenly along the leg.
              obstacles: Array.isArray(obstacles)
                ? obstacles
                : Array.from({ length: obstacles }, (_, at) => ({
                    after: Math.floor((given.steps * (at + 1)) / (obstacles + 1)),
                  })),
            }),
          ),
        ),
      },
      houseRules,
      maxDays,
    }));
}
