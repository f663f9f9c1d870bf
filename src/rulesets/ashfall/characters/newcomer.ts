import { stillListed } from "../../../kit/newcomers";
import type { Newcomer } from "../../../kit/ruleset";
import type { Ashfall } from "../schemas";
import type { Rules } from "../tables";
import { needsOf } from "../time/needs";

/** What everyone starts with, and what their chassis adds to it. */
export function startingKit({ newcomer, items }: Pick<Rules, "newcomer"> & { items: object }, chassis = "") {
  return stillListed([...(newcomer.byChassis[chassis] ?? []), ...newcomer.gear], items);
}

export const newcomer: Newcomer<Ashfall> = {
  sheet: (rules) => ({
    gear: startingKit(rules).map((item) => ({ item, count: 1 })),
    credits: rules.newcomer.credits,
  }),
  supplies(game, who) {
    const { days } = game.rules.newcomer;
    const { rations, water } = needsOf(game, who, false);
    return { rations: rations * days, water: water * days };
  },
};
