import { z } from "zod";
import { characterField, groupField, nameField } from "../../../base/fields";
import { sumOf } from "../../../base/numbers";
import { refuse } from "../../../base/result";
import { count } from "../../../base/words";
import { characterCommand, groupCommand } from "../../../kit/command";
import { downtimeShown, showDowntime } from "../../../kit/downtime";
import { edited } from "../../../kit/events";
import type { Command } from "../../../kit/ruleset";
import { groupOf, living } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { armourOf } from "../characters/gear";
import { RULINGS } from "../rulings";
import type { Party, Polemic, PolemicGame, Traveller } from "../schemas";
import { monthAt } from "../time/calendar";
import { monthSpent } from "../time/expeditions";

const downtime = characterCommand({
  name: "downtime",
  title: "Downtime activity",
  summary: "Records what a character does with this month. Fast-forward to let the time pass.",
  topic: "In a settlement",
  kind: "edit",
  input: z.strictObject({ character: characterField, activity: nameField("What they do") }),
  forbidden: (game: PolemicGame, who) => monthSpent(game, [who]),
  run(context, who, input) {
    who.sheet.routine.busyIn = monthAt(context, context.state.clock.now);
    const party = groupOf(context.state, who);
    const others = downtimeShown(party)?.rows.filter(({ name }) => name !== who.name) ?? [];
    const own = { name: who.name, tasks: [{ label: input.activity, days: 1 }] };
    showDowntime(party, { title: "This month", days: 1, rows: [...others, own] });
    context.report(edited, {
      headline: `Downtime for ${who.name}`,
      title: "Downtime",
      rule: "Seasons",
      who,
      gm: input.activity,
      players: `${who.name}'s downtime: ${input.activity}`,
    });
  },
});

function costToMend(game: PolemicGame, who: Traveller): number {
  return Math.round((armourOf(game, who)?.price ?? 0) * game.rules.mending * who.sheet.notches);
}

function whyNotMend(game: PolemicGame, party: Party): string | undefined {
  if (!surroundings(game.state, party).haven) return "Gear is mended in a settlement.";
  const members = living(game.state, party);
  const cost = sumOf(members, (who) => costToMend(game, who));
  const coins = sumOf(members, ({ sheet }) => sheet.coins);
  return cost > coins ? `Mending costs ${cost} silver, and they have ${coins}.` : undefined;
}

/** Takes coins from each payer in turn, as far as they go. */
function pay(payers: readonly Traveller[], cost: number): void {
  let owed = cost;
  for (const { sheet } of payers) {
    const paid = Math.min(owed, sheet.coins);
    sheet.coins -= paid;
    owed -= paid;
  }
}

const mend = groupCommand({
  name: "mend",
  title: "Mend gear",
  summary:
    "Takes the Notches out of a group's armour. Each pays for their own, and the others make up the rest.",
  topic: "In a settlement",
  kind: "edit",
  input: z.strictObject({ group: groupField }),
  forbidden: whyNotMend,
  run(context, party) {
    const members = living(context.state, party);
    const notched = members.filter(({ sheet }) => sheet.notches > 0);
    if (notched.length === 0) return refuse(`Nobody in ${party.name} has a Notch.`);
    for (const who of notched) {
      const cost = costToMend(context, who);
      const text = `${count(who.sheet.notches, "Notch", "Notches")} mended for ${cost} silver`;
      context.report(edited, {
        title: "Mending",
        rule: RULINGS.gear,
        who,
        gm: `${text}.`,
        players: `${who.name} had ${text}.`,
      });
      pay([who, ...members], cost);
      who.sheet.notches = 0;
    }
  },
});

export const settlementCommands: Command<Polemic>[] = [downtime, mend];
