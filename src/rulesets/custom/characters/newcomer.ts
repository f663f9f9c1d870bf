import type { Newcomer } from "../../../kit/ruleset";
import { groupOf } from "../../../world/groups";
import type { Custom } from "../schemas";
import { inNeed, stapleOf } from "../time/needs";
import { stepsFor } from "../time/supplies";

export const newcomer: Newcomer<Custom> = {
  sheet: ({ newcomer }) => ({ gear: newcomer.gear, purse: newcomer.purse }),
  supplies(game, who) {
    const { needs, supplies, newcomer } = game.rules;
    const shares: Record<string, number> = {};
    for (const need of Object.values(needs)) {
      const id = stapleOf(need) ?? "";
      const goods = supplies[id];
      const place = inNeed(game, groupOf(game.state, who), need).findIndex((each) => each.id === who.id);
      if (goods === undefined || place < 0) continue;
      // One usage die serves the whole group, so the first of them brings it.
      if (goods.usageDie) shares[id] = place === 0 ? stepsFor(goods, newcomer.days) : 0;
      else shares[id] = (shares[id] ?? 0) + need.amount * who.sheet.appetite * newcomer.days;
    }
    return shares;
  },
};
