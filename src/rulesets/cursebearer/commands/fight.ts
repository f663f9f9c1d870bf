import { z } from "zod";
import {
  characterField,
  groupField,
  pickField,
  suppliesField,
  switchField,
  wholeField,
} from "../../../base/fields";
import { unknownIn } from "../../../base/lookup";
import { faceDeath } from "../../../kit/death";
import { evenShare, fightCommand, takeSpoils } from "../../../kit/parts/fight";
import { killed } from "../../../kit/parts/fight-events";
import { people } from "../../../world/groups";
import { burdenOf, changeBurden, takeDamage, thresholdOf } from "../characters/burden";
import type { Adventurer, BearerContext } from "../schemas";
import { passTime } from "../time/day";
import { afflict } from "../time/survival";
import * as events from "./fight-events";

const casualtySchema = z.strictObject({
  character: characterField,
  damage: wholeField("HP lost", 0, 0, 999),
  burden: wholeField("Burden gained", 0, 0, 50),
  killed: switchField("Killed"),
  afflictions: z
    .array(pickField("Affliction", "afflictions"))
    .max(50)
    .default([])
    .meta({ title: "Afflictions" }),
});

function tend(context: BearerContext, who: Adventurer, casualty: z.infer<typeof casualtySchema>) {
  const { damage, burden, afflictions } = casualty;
  context.report(events.hurt, who, damage);
  takeDamage(context, who, damage);
  changeBurden(context, who, burden);
  if (burden > 0 && burdenOf(context, who).value >= thresholdOf(context, who).value)
    context.report(events.atThreshold);
  for (const id of afflictions) afflict(context, who, id);
  if (casualty.killed) faceDeath(context, who, killed);
  return unknownIn(context.rules.afflictions, afflictions, "Affliction");
}

export const afterFight = fightCommand({
  summary:
    "Enters a fight played at the table: HP, Burden, Afflictions, loot and time. Each emptied pool becomes a Wound.",
  topic: "Tests and Trouble",
  input: z.strictObject({
    group: groupField,
    casualties: z.array(casualtySchema).max(100).default([]).meta({ title: "Casualties" }),
    coins: wholeField("Coins looted", 0, 0, 100_000),
    possessions: wholeField("Rows of other loot", 0, 0, 50),
    lingering: switchField("It takes a Significant Time", false, "That brings a Trouble Check."),
    supplies: suppliesField("Supplies looted").default({}),
  }),
  tend,
  finish(context: BearerContext, party, input) {
    const bearers = people(context.state, party);
    if (bearers.length === 0) return undefined;
    bearers.forEach(({ sheet }, index) => {
      sheet.coins += evenShare(input.coins, index, bearers.length);
      sheet.possessions += evenShare(input.possessions, index, bearers.length);
    });
    const refusal = takeSpoils(context, party, input.supplies, [
      [input.coins, "coin"],
      [input.possessions, "possession"],
    ]);
    if (refusal !== undefined || !input.lingering) return refusal;
    const { significant } = context.rules.scale;
    context.report(events.lingered, significant);
    passTime(context, party, significant);
    return undefined;
  },
});
