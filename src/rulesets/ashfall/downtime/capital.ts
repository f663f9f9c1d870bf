import { keysOf } from "../../../base/fields";
import { clamp, sumOf } from "../../../base/numbers";
import { changeStock, living, stock } from "../../../world/groups";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { type Cost, type Purse, purseWith, scaled, shortfall } from "./cost";
import * as events from "./events";
import { book, closePage, remainder } from "./ledger";
import { CAPITALS, type Payment } from "./terms";

// Ruling: a group pools its capital, and makes up from its other purses what one member cannot pay.

function wealthOf(characters: readonly Survivor[], groups: readonly Party[]): Purse {
  return purseWith((kind) =>
    kind === "credits"
      ? sumOf(characters, ({ sheet }) => sheet.credits)
      : sumOf(groups, (group) => stock(group, kind)),
  );
}

export function purseOf({ state }: AshfallGame, party: Party): Purse {
  return wealthOf(living(state, party), [party]);
}

export function holdings({ state }: AshfallGame): Purse {
  return wealthOf(Object.values(state.characters), Object.values(state.groups));
}

/** Enters in the ledger every change that a command has made in everybody's wealth together. */
export function keepLedger(context: AshfallContext, before: AshfallGame, title: string): void {
  closePage(context, remainder(holdings(context), [holdings(before)]), title);
}

export function worth({ rules }: AshfallGame, cost: Cost): number {
  const capital = keysOf(CAPITALS).map((kind) => (cost[kind] ?? 0) * (rules.supplies[kind]?.price ?? 0));
  return capital.reduce((sum, each) => sum + each, cost.credits ?? 0);
}

/** Of the ways to pay, the cheapest at list prices that the purse can meet, or failing that the cheapest. */
export function cheapest(game: AshfallGame, purse: Purse, costs: readonly Cost[]): Cost {
  const sorted = costs.toSorted((a, b) => worth(game, a) - worth(game, b));
  return sorted.find((cost) => shortfall(purse, cost) === undefined) ?? sorted[0] ?? {};
}

function pursesOf({ state }: AshfallGame, party: Party, first: Survivor | undefined): Survivor[] {
  const members = living(state, party);
  return first !== undefined && party.members.includes(first.id) && first.fate === "alive"
    ? [first, ...members.filter(({ id }) => id !== first.id)]
    : members;
}

/** Takes a cost, as far as the group can meet it, and enters what was taken in the ledger. */
export function pay(
  context: AshfallContext,
  party: Party,
  cost: Cost,
  reason: string,
  payer?: Survivor,
): Purse {
  const purse = purseOf(context, party);
  const paid = purseWith((kind) => clamp(cost[kind] ?? 0, 0, purse[kind]));
  for (const kind of keysOf(CAPITALS)) if (paid[kind] > 0) changeStock(party, kind, -paid[kind]);
  let owed = paid.credits;
  for (const { sheet } of pursesOf(context, party, payer)) {
    const taken = Math.min(owed, sheet.credits);
    sheet.credits -= taken;
    owed -= taken;
  }
  book(context, reason, scaled(paid, -1));
  return paid;
}

/** Credits go to whoever earned them. What the whole group earned is shared among its adventurers. */
export function receive(
  context: AshfallContext,
  party: Party,
  gain: Cost,
  reason: string,
  earner?: Survivor,
): void {
  const got = scaled(gain, 1, (amount) => Math.max(amount, 0));
  for (const kind of keysOf(CAPITALS)) if (got[kind] > 0) changeStock(party, kind, got[kind]);
  const purses = pursesOf(context, party, earner);
  const adventurers = purses.filter(({ role }) => role === "adventurer");
  const takers = purses[0]?.id === earner?.id || adventurers.length === 0 ? purses.slice(0, 1) : adventurers;
  const share = Math.floor(got.credits / takers.length);
  takers.forEach(({ sheet }, at) => {
    sheet.credits += at === 0 ? got.credits - share * (takers.length - 1) : share;
  });
  book(context, reason, takers.length === 0 ? { ...got, credits: 0 } : got);
  context.report(events.gained, got);
}

export function paymentsFor(payment: Payment, inCredits: Cost, inCapital: Cost): Cost[] {
  if (payment === "cheaper") return [inCredits, inCapital];
  return [payment === "credits" ? inCredits : inCapital];
}
