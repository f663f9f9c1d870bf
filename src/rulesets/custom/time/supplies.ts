import { die } from "../../../base/dice/notation";
import { stated } from "../../../base/modifiers";
import { changeStock, stock } from "../../../world/groups";
import type { Goods } from "../procedure/party";
import { RULINGS } from "../rulings";
import type { CustomContext, Party } from "../schemas";
import * as events from "./events";

/** A usage die is stocked as its step on this ladder, from 1, so that it can be split and pooled like any supply. */
export const USAGE_DICE = [4, 6, 8, 10, 12, 20];

/** Steps past the top of the ladder are spare d20s. */
const sidesAt = (steps: number) => USAGE_DICE[Math.min(Math.ceil(steps), USAGE_DICE.length) - 1];

export const dieText = (steps: number) => (steps > 0 ? `d${sidesAt(steps)}` : undefined);

/** The uses that a usage die gives, on average. */
export function usesIn({ dropsOn }: Goods, steps: number): number {
  const whole = Math.ceil(steps);
  const spare = Math.max(whole - USAGE_DICE.length, 0) * (sidesAt(whole) ?? 0);
  return USAGE_DICE.slice(0, whole).reduce((sum, sides) => sum + sides, spare) / dropsOn;
}

/** The step whose uses come nearest to some number. Any at all makes a die. */
export function stepsFor(goods: Goods, uses: number): number {
  let steps = uses > 0 ? 1 : 0;
  while (usesIn(goods, steps) + usesIn(goods, steps + 1) < uses * 2) steps++;
  return steps;
}

/** Rolls a usage die, or takes one of a counted supply. */
export function spendOne(context: CustomContext, party: Party, id: string): void {
  const goods = context.rules.supplies[id];
  const before = stock(party, id);
  const sides = sidesAt(before);
  if (goods === undefined || sides === undefined) return;
  if (!goods.usageDie) {
    changeStock(party, id, -1);
    context.report(events.spent, goods, before, stock(party, id));
    return;
  }
  const { outcome } = context.check({
    purpose: `usage/${id}`,
    title: `${goods.name}: usage die`,
    rule: RULINGS.usageDice,
    by: "player",
    dice: die(sides),
    against: stated("Shrinks on up to", goods.name, goods.dropsOn),
    outcomes: { holds: "It holds", shrinks: "It shrinks" },
    judge: (total) => (total <= goods.dropsOn ? "shrinks" : "holds"),
  });
  if (outcome === "holds") return;
  changeStock(party, id, -1);
  context.report(events.dieShrank, party, goods, dieText(stock(party, id)));
  if (stock(party, id) === 0) context.alert();
}

/** Ages what can spoil by a day. The oldest is taken to have been eaten first, and anything unaccounted for is new. */
export function spoil(context: CustomContext, party: Party): void {
  for (const [id, goods] of Object.entries(context.rules.supplies)) {
    let left = stock(party, id);
    if (goods.keeps === undefined || !Number.isFinite(left)) continue;
    const older = party.tally.batches[id] ?? [];
    if (left === 0 && older.length === 0) continue;
    const fresh = Math.max(left - older.reduce((sum, amount) => sum + amount, 0), 0);
    const kept = [fresh, ...older].slice(0, goods.keeps - 1).map((amount) => {
      const there = Math.min(amount, left);
      left -= there;
      return there;
    });
    party.tally.batches[id] = kept;
    if (left <= 0) continue;
    changeStock(party, id, -left);
    context.report(events.spoiled, goods, left);
  }
}
