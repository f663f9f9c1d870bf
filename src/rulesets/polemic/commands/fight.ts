import { z } from "zod";
import { characterField, groupField, suppliesField, switchField, wholeField } from "../../../base/fields";
import { faceDeath } from "../../../kit/death";
import { changed } from "../../../kit/events";
import { evenShare, fightCommand, takeSpoils } from "../../../kit/parts/fight";
import { killed } from "../../../kit/parts/fight-events";
import { living, people } from "../../../world/groups";
import { exhaust, notch } from "../characters/harm";
import { takeUpKit } from "../characters/inheritance";
import type { PolemicContext, Traveller } from "../schemas";
import { watchLength } from "../time/calendar";
import * as events from "./fight-events";

const casualtySchema = z.strictObject({
  character: characterField,
  damage: wholeField("HP lost", 0),
  notches: wholeField("Notches", 0, 0, 20),
  exhaustion: wholeField("Exhaustion", 0, 0, 20),
  unmasked: switchField("Mask destroyed"),
  killed: switchField("Killed"),
});

/** What happens at 0 HP has been played at the table, so no save is asked for here. */
function tend(context: PolemicContext, who: Traveller, casualty: z.infer<typeof casualtySchema>): undefined {
  const { sheet } = who;
  const before = sheet.hp;
  sheet.hp = Math.max(before - casualty.damage, 0);
  if (sheet.hp < before) context.report(changed, who, "HP", before, sheet.hp);
  if (casualty.notches > 0) notch(context, who, casualty.notches);
  exhaust(context, [who], casualty.exhaustion);
  const mask = sheet.gear.findIndex((id) => context.rules.gear[id]?.guards === "lungs");
  if (casualty.unmasked && mask >= 0) {
    sheet.gear.splice(mask, 1);
    context.report(events.unmasked, who);
  }
  if (casualty.killed) faceDeath(context, who, killed);
}

export const afterFight = fightCommand({
  summary: "Enters a fight played at the table: wounds, damage to gear, loot and time.",
  topic: "Watch activities",
  input: z.strictObject({
    group: groupField,
    casualties: z.array(casualtySchema).max(100).default([]).meta({ title: "Casualties" }),
    coins: wholeField("Coins looted", 0, 0, 100_000),
    items: wholeField("Items looted", 0, 0, 1000),
    oversized: wholeField("Oversized items", 0, 0, 100),
    watches: wholeField("Watches of rest after", 0, 0, 42),
    supplies: suppliesField("Supplies looted").default({}),
  }),
  tend,
  finish(context: PolemicContext, party, input) {
    takeUpKit(context, party);
    const bearers = people(context.state, party);
    if (bearers.length === 0) bearers.push(...living(context.state, party));
    if (bearers.length === 0) return undefined;
    for (const loot of ["coins", "items", "oversized"] as const) {
      bearers.forEach(({ sheet }, index) => {
        sheet[loot] += evenShare(input[loot], index, bearers.length);
      });
    }
    const refusal = takeSpoils(context, party, input.supplies, [
      [input.coins, "coin"],
      [input.items, "item"],
      [input.oversized, "Oversized item"],
    ]);
    if (input.coins + input.items + input.oversized > 0) context.report(events.lootShared);
    if (input.watches > 0) {
      party.waitUntil = party.time + input.watches * watchLength(context.rules);
      context.report(events.rested, input.watches);
    }
    return refusal;
  },
});
