import { listed } from "../../../base/words";
import type { Kit } from "../../../kit/planner-terms";
import type { PlannerPolicy } from "../../../kit/ruleset";
import { kitOf, rowsIn } from "../../../kit/trips";
import { people } from "../../../world/groups";
import { burdenOf } from "../characters/burden";
import type { Adventurer, BearerGame, Cursebearer, Party } from "../schemas";
import { dangerOf, difficultyOf, hardshipsOf, localeOf } from "../travel/country";
import { tripSchema } from "./trip";

function causeOfDeath({ rules }: BearerGame, { sheet }: Adventurer): string {
  const suffered = Object.values(rules.hardships).filter(({ affliction }) =>
    sheet.afflictions.includes(affliction),
  );
  return listed(suffered.map(({ name }) => name.toLowerCase())) || "their Burden";
}

function kits({ state, rules }: BearerGame, party: Party): Kit[] {
  const everyone = people(state, party);
  return rowsIn(rules.gear).flatMap(({ id, name, cost, camp, fits, removes, survival }) => {
    const lacking = everyone.filter(({ sheet }) => !sheet.gear.includes(id)).map((who) => who.id);
    const worn = fits.length + removes.length + survival > 0;
    const holders = worn ? lacking : camp && lacking.length === everyone.length ? lacking.slice(0, 1) : [];
    return kitOf(name, [{ item: id, name, weight: 1, price: cost, holders }]);
  });
}

export const planner: PlannerPolicy<Cursebearer> = {
  tripSchema,
  tracks: [
    { id: "burden", name: "Burden", of: (game, who) => burdenOf(game, who).value },
    { id: "wounds", name: "Wounds", of: (_game, { sheet }) => sheet.wounds },
  ],
  causeOfDeath,
  paces: () => [
    { name: "Steady", orders: { forced: false, hidden: false } },
    { name: "Forced March", orders: { forced: true, hidden: false } },
    { name: "Hidden March", orders: { forced: false, hidden: true } },
  ],
  peril(game, ground) {
    const locale = localeOf(ground);
    const straying = ground.ways.length > 0 ? 0 : difficultyOf(game, locale, "navigation").value / 20;
    return (
      hardshipsOf(game, locale).length * 3 +
      dangerOf(game, locale) / 2 +
      (ground.features?.obstacle ? 3 : 0) +
      straying
    );
  },
  assumptions: () => [
    "The best navigator leads and the others Help, unless their sheets say otherwise. Every obstacle takes a Test.",
    "Each takes the Survival Action on their sheet, eats while rations last and Rests at night.",
    "Trouble counts as an encounter, and cancels that night's Rest. A Trouble, Event or Setback has its effect only if the players have no say in it.",
  ],
  staples: ["rations"],
  units: { weight: "rows", price: "coins" },
  costOf({ rules }, supply, amount) {
    const sets = Math.ceil(amount / rules.inventory.set);
    return { weight: sets, price: sets * (rules.supplies[supply]?.cost ?? 0) };
  },
  kits,
  equipped: (sheet, item) => ({ ...sheet, gear: [...sheet.gear, item] }),
};
