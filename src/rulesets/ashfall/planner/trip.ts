import { z } from "zod";
import { choiceField, switchField } from "../../../base/fields";
import type { Trip } from "../../../kit/planner-terms";
import { milesField, rowField, travellerFields, tripFields } from "../../../kit/trips";
import { sheetOn } from "../characters/chassis";
import { maxHp as mostHp } from "../characters/figures";
import { possessionSchema, sheetSchema } from "../characters/sheet";
import { featuresSchema } from "../features";
import { ordersSchema } from "../schemas";
import type { Rules } from "../tables";
import { listOf } from "../tables/fields";
import { ACTIVITIES } from "../tables/terms";

function travellerSchema(rules: Rules) {
  const item = rowField("item", rules.items);
  const { hp, maxHp, hitDice } = sheetSchema.shape;
  return sheetSchema.extend({
    ...travellerFields,
    hp: hp.unwrap().optional(),
    maxHp: maxHp.unwrap().optional(),
    hitDice: hitDice.unwrap().optional(),
    exhaustion: z.int().min(0).max(rules.exhaustion.levels.length).default(0),
    irradiated: z.int().min(0).max(rules.irradiated.length).default(0),
    traits: listOf("Traits", rowField("trait", rules.traits)).default([]),
    gear: listOf("Gear", z.union([item, possessionSchema.extend({ item })])).default([]),
    activity: choiceField("Activity", ACTIVITIES).default("none"),
  });
}

/** HP and Hit Dice that the file leaves out are those of a rested Specialist. */
function sheetOf(rules: Rules, traveller: z.infer<ReturnType<typeof travellerSchema>>) {
  const { name: _name, role: _role, activity: _activity, hp, maxHp, hitDice, ...given } = traveller;
  const { specialist } = rules.chassis;
  const usual = specialist === undefined ? sheetSchema.parse(given) : sheetOn(specialist, given);
  const sheet = {
    ...usual,
    build: given.build,
    maxHp: maxHp ?? hp ?? usual.maxHp,
    hitDice: hitDice ?? usual.hitDice,
  };
  return { ...sheet, hp: Math.min(hp ?? sheet.maxHp, mostHp({ rules }, { sheet }).value) };
}

export function tripSchema(rules: Rules): z.ZodType<Trip> {
  const legSchema = featuresSchema.extend({
    terrain: rowField("terrain", rules.terrains),
    miles: milesField,
    known: switchField("Known, so that it needs no navigating"),
    haven: switchField("Ends at a settlement"),
  });
  const { activities: _, ...orders } = ordersSchema.shape;
  return z
    .strictObject({
      ...tripFields(rules, travellerSchema(rules), legSchema),
      ...orders,
      vehicle: rowField("vehicle", rules.vehicles).nullable().default(null),
      weather: rowField("weather", rules.weathers).optional(),
    })
    .transform(
      ({ ruleset: _id, party, supplies, route, encounters, maxDays, rules: own, weather, ...given }) => ({
        opening: {
          characters: party.map((who) => ({ name: who.name, role: who.role, sheet: sheetOf(rules, who) })),
          supplies,
          orders: {
            ...given,
            activities: Object.fromEntries(
              party.flatMap(({ activity }, at) => (activity === "none" ? [] : [[at + 1, activity]])),
            ),
          },
          world: { held: weather ?? null },
          legs: route.flatMap(({ terrain, miles, known, haven, ...features }) => {
            const leg = { to: "", terrain, length: miles, known, features, ways: [], haven: false };
            return haven ? [leg, { ...leg, length: 0, haven }] : [leg];
          }),
        },
        houseRules: encounters ? own : { ...own, subsystems: { ...rules.subsystems, encounters: false } },
        maxDays,
      }),
    );
}
