import { sumOf } from "../../../base/numbers";
import { paymentsFor, worth } from "../downtime/capital";
import { type Cost, costsTogether, costText, type Purse, shortfall } from "../downtime/cost";
import type { Payment } from "../downtime/terms";
import type { AshfallGame } from "../schemas";
import { baseLevel, best } from "./figures";
import type { Base } from "./schemas";

export function billFor({ rules, state }: AshfallGame, base: Base) {
  const { credits, salvage } = baseLevel(rules, base);
  const wages = sumOf(state.world.home.recruits, ({ wage }) => wage);
  return { credits, salvage: Math.max(salvage - best(rules, base, "upkeep"), 0), wages };
}

export interface Upkeep {
  /** What will be paid: with the arrears if they can be met, and nothing if the week itself cannot. */
  cost: Cost;
  outcome: "paid" | "still-behind" | "missed";
}

export function quoteUpkeep(
  game: AshfallGame,
  base: Base,
  purse: Purse,
  payment: Payment | "unpaid",
): Upkeep {
  if (payment === "unpaid") return { cost: {}, outcome: "missed" };
  const { credits, salvage, wages } = billFor(game, base);
  const affordable = (owed = { credits: 0, salvage: 0 }) =>
    paymentsFor(payment, { credits: credits + owed.credits }, { salvage: salvage + owed.salvage })
      .map((cost) => costsTogether(cost, { credits: wages }))
      .toSorted((a, b) => worth(game, a) - worth(game, b))
      .find((cost) => shortfall(purse, cost) === undefined);
  const [whole, thisWeek] = [affordable(base.arrears), affordable()];
  if (whole !== undefined) return { cost: whole, outcome: "paid" };
  return thisWeek === undefined
    ? { cost: {}, outcome: "missed" }
    : { cost: thisWeek, outcome: "still-behind" };
}

export function upkeepText({ cost, outcome }: Upkeep): string {
  if (outcome === "missed") return "Unpaid, so an upgrade goes out of action";
  return (
    (costText(cost) || "Nothing to pay") + (outcome === "still-behind" ? ", with arrears still owed" : "")
  );
}
