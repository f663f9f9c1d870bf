import { keysOf } from "../../../base/fields";
import { sumOf } from "../../../base/numbers";
import { count, figure, listed } from "../../../base/words";
import { WEALTH, type Wealth } from "./terms";

export type Cost = { [Kind in Wealth]?: number | undefined };
export type Purse = Record<Wealth, number>;

export function purseWith(amountOf: (kind: Wealth) => number): Purse {
  return {
    credits: amountOf("credits"),
    salvage: amountOf("salvage"),
    influence: amountOf("influence"),
    tech: amountOf("tech"),
    essence: amountOf("essence"),
  };
}

export function costsTogether(...costs: Cost[]): Purse {
  return purseWith((kind) => sumOf(costs, (cost) => cost[kind] ?? 0));
}

export function scaled(cost: Cost, by: number, round = (amount: number) => amount): Purse {
  return purseWith((kind) => round((cost[kind] ?? 0) * by) + 0);
}

/** "6 Salvage and 2 Tech", or "" for nothing. */
export function costText(cost: Cost): string {
  const parts = keysOf(WEALTH).flatMap((kind) => {
    const amount = cost[kind] ?? 0;
    if (amount === 0) return [];
    return kind === "credits" ? count(amount, "credit") : `${figure(amount)} ${WEALTH[kind]}`;
  });
  return listed(parts);
}

/** Why a purse cannot meet a cost, if it cannot. */
export function shortfall(purse: Purse, cost: Cost): string | undefined {
  const lacking = costText(purseWith((kind) => Math.max((cost[kind] ?? 0) - purse[kind], 0)));
  return lacking === "" ? undefined : `That costs ${costText(cost)}, and they are ${lacking} short.`;
}
