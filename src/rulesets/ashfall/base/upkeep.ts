import { dice } from "../../../base/dice/notation";
import { add, type Explained, explain, set } from "../../../base/modifiers";
import { certain } from "../../../base/result";
import { proficiencyBonus } from "../characters/figures";
import { bandFor, meanOver } from "../downtime/bands";
import { pay, receive, worth } from "../downtime/capital";
import { type Cost, costsTogether, costText, scaled } from "../downtime/cost";
import { workersAtHome } from "../downtime/recruits";
import { WEALTH } from "../downtime/terms";
import { rollAmong } from "../requests";
import type { AshfallContext, AshfallGame, Party } from "../schemas";
import { BASE } from "../sections";
import { billFor, type Upkeep } from "./bill";
import { addFault, clearFault } from "./defence";
import * as events from "./events";
import { builtIn, earners, unpowered, upgradeName } from "./figures";
import type { Upgrade } from "./rules";
import type { Base, Fault } from "./schemas";

/** Puts a random working upgrade out of action. */
export function knockOut(context: AshfallContext, base: Base, fault: Fault, title: string): void {
  const sound = base.upgrades.filter(({ faults }) => faults.length === 0).map(({ upgrade }) => upgrade);
  const [only] = sound;
  if (only === undefined) {
    context.report(events.noUpgradeToStop);
    return;
  }
  const outcomes = Object.fromEntries(sound.map((id) => [id, upgradeName(context.rules, id)]));
  const request = { purpose: "which-upgrade", title, rule: BASE };
  const struck =
    sound.length === 1
      ? context.choose({ ...request, options: outcomes, default: only })
      : rollAmong(context, { ...request, by: "gm" }, outcomes);
  addFault(certain(builtIn(base, struck)), fault);
  context.report(events.upgradeStopped, upgradeName(context.rules, struck));
}

/** Ruling: each missed week stops one more upgrade, and paying the arrears restores them all. */
export function payUpkeep(context: AshfallContext, party: Party, base: Base, upkeep: Upkeep): void {
  context.report(events.upkeepDue, upkeep);
  pay(context, party, upkeep.cost, `Upkeep of ${base.name}`);
  if (upkeep.outcome === "paid") {
    if (base.arrears !== undefined) context.report(events.arrearsCleared);
    base.arrears = undefined;
    for (const built of base.upgrades) clearFault(built, "upkeep");
  } else if (upkeep.outcome === "missed") {
    const { credits, salvage } = billFor(context, base);
    const owed = base.arrears ?? { credits: 0, salvage: 0 };
    base.arrears = { credits: owed.credits + credits, salvage: owed.salvage + salvage };
    context.alert();
    knockOut(context, base, "upkeep", "Out of action");
  }
}

/** Ruling: the best recruit who staffs an upgrade adds their bonus to its income roll. */
export function incomeBonus(
  game: AshfallGame,
  base: Base,
  upgrade: Upgrade & { id: string },
  business = 0,
): Explained {
  const [staff] = workersAtHome(game)
    .filter(({ recruit }) => recruit.post === upgrade.id && recruit.skills.length > 0)
    .map(({ who }) => add(who.name, proficiencyBonus(game, who)))
    .sort((a, b) => b.value - a.value);
  return explain("Bonus", [
    add(upgrade.name, upgrade.income?.bonus ?? 0),
    unpowered(game.rules, base, upgrade),
    staff,
    business !== 0 && add("Run a Business", business),
  ]);
}

export interface IncomeTerms {
  average: boolean;
  inCredits: boolean;
  promoted: boolean;
  /** The skill modifier of whoever ran each upgrade as a business. */
  businesses: ReadonlyMap<string, number>;
}

function rolledIncome(
  context: AshfallContext,
  base: Base,
  upgrade: Upgrade & { id: string },
  terms: IncomeTerms,
): Cost {
  const { income } = upgrade;
  if (income === undefined) return {};
  const bands = context.rules.downtimeResults;
  const bonus = incomeBonus(context, base, upgrade, terms.businesses.get(upgrade.id));
  const request = { purpose: `income/${upgrade.id}`, title: upgrade.name, rule: BASE };
  const yieldOf = ({ capital, income: credits }: (typeof bands)[number]): Cost =>
    terms.inCredits && credits !== undefined ? { credits } : { [income.capital]: capital };
  if (terms.average) {
    const kind = terms.inCredits ? "credits" : income.capital;
    const mean = meanOver(bands, bonus, (band) =>
      terms.inCredits ? worth(context, yieldOf(band)) : band.capital,
    );
    const value = explain(WEALTH[kind], [set("The average", Math.round(mean))]);
    return { [kind]: Math.floor(context.figure({ ...request, value })) };
  }
  const { outcome } = context.check({
    ...request,
    by: "gm",
    dice: dice("1d20"),
    bonus,
    outcomes: Object.fromEntries(bands.map((band, at) => [at, costText(yieldOf(band)) || "Nothing"])),
    judge: (total) => String(bandFor(bands, total)),
  });
  return yieldOf(certain(bands[Number(outcome)]));
}

export function collectIncome(context: AshfallContext, party: Party, base: Base, terms: IncomeTerms): void {
  const upgrades = earners(context.rules, base);
  if (upgrades.length === 0) return;
  const factor = terms.promoted ? context.rules.downtime.promoteFactor : 1;
  context.report(events.incomeDue, terms.promoted, factor);
  for (const upgrade of upgrades) {
    if (upgrade.income === undefined) context.report(events.takingsCounted, upgrade.name);
    const gain = costsTogether({ credits: upgrade.credits }, rolledIncome(context, base, upgrade, terms));
    receive(context, party, scaled(gain, factor, Math.floor), `Income: ${upgrade.name}`);
  }
}
