import { z } from "zod";
import { nameField, switchField, wholeField } from "../base/fields";
import { sameName } from "../base/words";
import type { CommonRules } from "../world/common-rules";
import { personSchema } from "../world/state";
import type { Kit } from "./planner-terms";

// The parts of the trip file, and of a planner policy, that every rule set shares.

export const MOST_DAYS = 1000;
export const USUAL_DAYS = 60;
export const MOST_TRAVELLERS = 100;
const MOST_LEGS = 1000;
const MOST_MILES = 100_000;

export const travellerFields = { name: nameField(), role: personSchema.shape.role };
export const milesField = z.number().positive().max(MOST_MILES).meta({ title: "Miles" });

/** One row of a table of the rules, by its id. */
export function rowField(noun: string, table: Record<string, unknown>) {
  return z.enum(Object.keys(table)).meta({ noun });
}

const stockField = z.union([z.number().min(0).max(1_000_000), z.enum(["unlimited"])], {
  error: 'give a number from 0 to 1,000,000, or "unlimited"',
});

/** Under what rules a trip is played, and for how long. */
export const limitFields = {
  maxDays: wholeField("Days before giving up", USUAL_DAYS, 1, MOST_DAYS),
  rules: z.record(z.string(), z.unknown()).default({}),
};

export function tripFields<Traveller extends { name: string; role: string }, Leg>(
  rules: CommonRules,
  traveller: z.ZodType<Traveller>,
  leg: z.ZodType<Leg>,
) {
  const party = z
    .array(traveller)
    .max(MOST_TRAVELLERS)
    .superRefine((all, context) => {
      if (all.every(({ role }) => role === "animal")) context.addIssue("needs at least one person");
      all.forEach(({ name }, at) => {
        if (all.findIndex((other) => sameName(other.name, name)) < at)
          context.addIssue({ code: "custom", path: [at, "name"], message: `"${name}" is taken` });
      });
    });
  return {
    ruleset: z.string(),
    party,
    supplies: z
      .partialRecord(rowField("supply", rules.supplies), stockField)
      .default({})
      .transform((given) =>
        Object.fromEntries(
          Object.entries(given).map(([id, amount = 0]) => [
            id,
            amount === "unlimited" ? Number.POSITIVE_INFINITY : amount,
          ]),
        ),
      ),
    route: z.array(leg).min(1, "needs at least one leg").max(MOST_LEGS),
    encounters: switchField("Roll for encounters", true),
    ...limitFields,
  };
}

/** A kit of whichever items somebody lacks. With none, there is no kit. */
export function kitOf(name: string, items: Kit["items"]): Kit[] {
  const lacking = items.filter(({ holders }) => holders.length > 0);
  return lacking.length === 0 ? [] : [{ name, items: lacking }];
}

/** A table's rows with their ids. */
export function rowsIn<Row>(table: Record<string, Row>): (Row & { id: string })[] {
  return Object.entries(table).map(([id, row]) => ({ ...row, id }));
}
