import { dice } from "../../../base/dice/notation";
import { stated } from "../../../base/modifiers";
import { refuse } from "../../../base/result";
import { activity, daysField, type Setting, skillField, skillFor, succeeds } from "../downtime/task";
import { comesUp } from "../requests";
import { RULINGS } from "../rulings";
import type { AshfallContext } from "../schemas";
import { DOWNTIME_EVENTS } from "../sections";
import { whole } from "../tables/fields";
import { vehicleOf } from "../travel/vehicles";
import { NOT_AT_BASE } from "./building";
import { clearFault } from "./defence";
import * as events from "./events";
import { best, defencesOf, upgradeName } from "./figures";
import type { Base, Fault } from "./schemas";

function needsRepair({ damage, wallDamage, upgrades }: Base): boolean {
  return damage + wallDamage > 0 || upgrades.some(({ faults }) => faults.includes("damaged"));
}

/** Ruling: the base is mended before its wall, and each good day also brings back one damaged upgrade. */
function mend(context: AshfallContext, base: Base): void {
  const { rules } = context;
  const before = defencesOf(rules, base);
  const mended = Math.min(base.damage, rules.base.repairHp);
  base.damage -= mended;
  base.wallDamage = Math.max(base.wallDamage - (rules.base.repairHp - mended), 0);
  const damaged = base.upgrades.find(({ faults }) => faults.includes("damaged"));
  if (damaged !== undefined) {
    clearFault(damaged, "damaged");
    context.report(events.upgradeMended, upgradeName(rules, damaged.upgrade));
  }
  const after = defencesOf(rules, base);
  if (after.hp !== before.hp) context.report(events.hpChanged, base, "HP", before.hp, after.hp);
  if (after.wall !== before.wall) context.report(events.hpChanged, base, "Wall HP", before.wall, after.wall);
}

export const repairBase = activity({
  id: "repair-base",
  ruling: RULINGS.repairs,
  title: "Repair Base",
  repeats: true,
  fields: { days: daysField, skill: skillField },
  quote(setting, who, { days, skill }) {
    const { game, base } = setting;
    if (base === undefined) return NOT_AT_BASE;
    if (!needsRepair(base)) return refuse(`${base.name} is not damaged.`);
    const { dc, repairSalvage } = game.rules.base;
    const { ability, why } = skillFor(setting, who, ["technology", "survival"], skill);
    return {
      title: "Repair Base",
      days,
      cost: { salvage: days * repairSalvage },
      check: { ability, dc },
      why,
      run(work) {
        for (let day = 0; day < days && needsRepair(base); day++) {
          if (!succeeds(work, ability)) continue;
          work.pay({ salvage: repairSalvage });
          mend(work.context, base);
        }
      },
    };
  },
});

/** The first upgrade with a fault that no earlier task has taken on. */
function faulty({ base, claimed }: Setting, fault: Fault) {
  const found = base?.upgrades.find(
    ({ upgrade, faults }) => faults.includes(fault) && !claimed.has(`${fault}/${upgrade}`),
  );
  if (found !== undefined) claimed.set(`${fault}/${found.upgrade}`, 1);
  return found;
}

export const fixUpgrade = activity({
  id: "fix-upgrade",
  title: "Fix a Breakdown",
  repeats: true,
  fields: {},
  quote(setting) {
    const { rules } = setting.game;
    const broken = faulty(setting, "failure");
    if (broken === undefined) return setting.base ? refuse("Nothing has broken down.") : NOT_AT_BASE;
    return {
      title: `Fix the ${upgradeName(rules, broken.upgrade)}`,
      days: rules.activityDays["fix-upgrade"],
      cost: { salvage: rules.baseEvents.fixSalvage },
      check: { ability: "technology", dc: rules.baseEvents.fixDc },
      run(work) {
        if (!succeeds(work, "technology")) return;
        work.pay();
        clearFault(broken, "failure");
      },
    };
  },
});

export const clearInfestation = activity({
  id: "clear-infestation",
  title: "Clear an Infestation",
  fields: {},
  quote({ game, base }) {
    if (base === undefined) return NOT_AT_BASE;
    if (!base.upgrades.some(({ faults }) => faults.includes("infestation")))
      return refuse("Nothing is infested.");
    return {
      title: "Clear the infestation",
      days: game.rules.activityDays["clear-infestation"],
      check: { ability: "survival", dc: game.rules.baseEvents.infestationDc },
      run(work) {
        if (succeeds(work, "survival")) for (const built of base.upgrades) clearFault(built, "infestation");
      },
    };
  },
});

export const salvageTrip = activity({
  id: "salvage-trip",
  title: "Salvage Trip",
  unrolled: true,
  fields: {},
  quote({ game: { rules }, base, claimed }, who) {
    if (!base?.lead) return refuse("No Salvage Opportunity is open at the base.");
    const days = rules.activityDays["salvage-trip"];
    if (claimed.has("lead")) return { title: "Join the salvage trip", days, run: () => undefined };
    claimed.set("lead", 1);
    return {
      title: "Salvage trip",
      days,
      run({ context, gain }) {
        const request = { rule: DOWNTIME_EVENTS, by: "gm", who } as const;

        base.lead = false;
        const loot = {
          ...request,
          purpose: "trip-loot",
          title: "Salvage trip",
          dice: dice(rules.raids.loot),
        };
        gain({ salvage: context.roll(loot) });
        const against = stated("On up to", "Salvage Opportunity", rules.baseEvents.encounter);
        const roll = {
          ...request,
          purpose: "trip-encounter",
          title: "Encounter",
          dice: dice("1d100"),
          against,
        };
        if (comesUp(context, roll, { none: "None", met: "They meet something" })) context.alert();
      },
    };
  },
});

export const serviceVehicle = activity({
  id: "service-vehicle",
  title: "Service a Vehicle",
  unrolled: true,
  fields: { price: whole("Price of the repair, if not a month's upkeep").optional() },
  quote({ game: { rules }, party, base }, who, { price }) {
    const vehicle = vehicleOf(rules, party);
    if (vehicle === undefined) return refuse(`${party.name} has no vehicle.`);
    const share = 1 - best(rules, base, "vehicleDiscount") / 100;
    const title = `Service the ${vehicle.name}`;
    return {
      title,
      days: rules.activityDays["service-vehicle"],
      cost: { credits: Math.ceil((price ?? vehicle.price * rules.base.service) * share) },
      run({ context, pay }) {
        context.report(events.vehicleServiced, who, title, rules.servicing.days);
        party.tally.unserviced = undefined;
        pay();
      },
    };
  },
});
