import { die } from "../../../base/dice/notation";
import { stated } from "../../../base/modifiers";
import { sumOf } from "../../../base/numbers";
import { changeStock, stock } from "../../../world/groups";
import { NEAR_ENOUGH } from "../../../world/journey/journey";
import type { Goods } from "../procedure/party";
import { RULINGS } from "../rulings";
import type { CustomContext, Party } from "../schemas";
import { fitted } from "./batches";
import * as events from "./events";

/** A usage die is stocked as its step on this ladder, from 1, so that it can be split and pooled like any supply. */
export const USAGE_DICE = [4, 6, 8, 10, 12, 20];

/** Steps past the top of the ladder are spare d20s. */
const sidesAt = (steps: number) => USAGE_DICE[Math.min(Math.ceil(steps), USAGE_DICE.length) - 1];

export const dieText = (steps: number) => (steps > 0 ? `d${sidesAt(steps)}` : undefined);

/** As `dieText`, with any spares: "d20 and 2 spare". */
export function diceText(steps: number): string | undefined {
  const spare = Math.ceil(steps) - USAGE_DICE.length;
  return spare > 0 ? `${dieText(steps)} and ${spare} spare` : dieText(steps);
}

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

/** Adds to a counted supply or takes from it. What is found is new, and the oldest is used first. */
export function restock(party: Party, id: string, { keeps }: Goods, change: number): void {
  const before = stock(party, id);
  changeStock(party, id, change);
  if (keeps === undefined || !Number.isFinite(before)) return;
  let left = stock(party, id);
  const kept = fitted(party.tally.batches[id], before).map((amount) => {
    const there = Math.min(amount, left);
    left -= there;
    return there;
  });
  party.tally.batches[id] = fitted(kept, stock(party, id));
}

/** Rolls a usage die, or takes one of a counted supply. */
export function spendOne(context: CustomContext, party: Party, id: string): void {
  const goods = context.rules.supplies[id];
  const before = stock(party, id);
  const sides = sidesAt(before);
  if (goods === undefined || sides === undefined) return;
  if (!goods.usageDie) {
    restock(party, id, goods, -1);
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

/** Ages what can spoil by a day. */
export function spoil(context: CustomContext, party: Party): void {
  const { batches } = party.tally;
  for (const [id, goods] of Object.entries(context.rules.supplies)) {
    const held = stock(party, id);
    if (goods.keeps === undefined || !Number.isFinite(held) || (held === 0 && !(id in batches))) continue;
    const aged = [0, ...fitted(batches[id], held)];
    batches[id] = aged.slice(0, goods.keeps);
    const spoilt = sumOf(aged.slice(goods.keeps));
    if (spoilt < NEAR_ENOUGH) continue;
    changeStock(party, id, held - spoilt < NEAR_ENOUGH ? -held : -spoilt);
    context.report(events.spoiled, goods, spoilt);
  }
}
