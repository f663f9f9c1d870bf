import { d20With, dice } from "../../../base/dice/notation";
import { add, disadvantage, type Explained, explain, stated } from "../../../base/modifiers";
import { sumOf } from "../../../base/numbers";
import { count } from "../../../base/words";
import { nameFaction } from "../../../kit/gazetteer/factions";
import { living } from "../../../world/groups";
import { RULINGS } from "../rulings";
import type { AshfallContext, Party } from "../schemas";
import { DOWNTIME_EVENTS } from "../sections";
import { dealWith } from "../standing";
import * as events from "./events";
import { additions, best, defencesOf, guardsOf, working } from "./figures";
import type { Base, Built, Fault } from "./schemas";

export function addFault(built: Built, fault: Fault): void {
  if (!built.faults.includes(fault)) built.faults.push(fault);
}

export function clearFault(built: Built, fault: Fault): void {
  built.faults = built.faults.filter((each) => each !== fault);
}

export function loseBase(context: AshfallContext, base: Base): void {
  Object.assign(base, { lost: true, raid: false, traders: false });
  for (const built of base.upgrades) addFault(built, "damaged");
  context.report(events.baseLost, base);
  context.alert();
}

export function harmBase(
  context: AshfallContext,
  base: Base,
  amount: number,
  { fiery = false, overWall = false } = {},
): void {
  const { rules } = context;
  const { hp, wall, maxHp } = defencesOf(rules, base);
  const resisted = fiery && working(rules, base).find(({ fireproof }) => fireproof);
  const dealt = Math.max(Math.floor(resisted ? amount / 2 : amount), 0);
  if (resisted) context.report(events.fireResisted, resisted.name);
  const stopped = overWall ? 0 : Math.min(dealt, wall);
  base.wallDamage += stopped;
  if (stopped > 0) context.report(events.hpChanged, base, "Wall HP", wall, wall - stopped);
  if (dealt === stopped) return;
  const left = Math.max(hp - dealt + stopped, 0);
  base.damage = maxHp.value - left;
  context.report(events.hpChanged, base, "HP", hp, left);
  if (left === 0) loseBase(context, base);
}

function beats(
  context: AshfallContext,
  purpose: string,
  title: string,
  bonus: Explained,
  against: Explained,
) {
  const { outcome } = context.check({
    purpose,
    title,
    rule: RULINGS.raidInThreeRolls,
    by: "gm",
    dice: d20With(bonus.edge),
    bonus,
    against,
    outcomes: { yes: "Yes", no: "No" },
    judge: (total) => (total >= against.value ? "yes" : "no"),
  });
  return outcome === "yes";
}

/** Ruling: the text has no raid, so one is played at the table or settled in three rolls. */
export function raid(context: AshfallContext, party: Party, base: Base): void {
  const { rules } = context;
  const levels = living(context.state, party).flatMap(({ role, sheet }) =>
    role === "adventurer" ? sheet.level : [],
  );
  const level = Math.max(Math.round(sumOf(levels) / levels.length) || 1, 1);
  base.raid = false;
  const how = context.choose({
    purpose: "raid",
    title: `The raid, at level ${level}`,
    rule: RULINGS.raidInThreeRolls,
    options: { roll: "Roll for it", table: "Fight it at the table" },
    default: "roll",
  });
  context.alert();
  const whose = { purpose: "raiders", title: "Whose raiders", rule: DOWNTIME_EVENTS, named: base.raiders };
  const raiders = nameFaction(context, { ...whose, near: party.at, likeliest: "hostile" });
  base.raiders = undefined;
  dealWith(context, raiders, "blood");
  if (how === "table") return;

  const strength = add("Party level", level);
  const hiddenDc = best(rules, base, "hiddenDc");
  const search = stated("DC", "Hidden Entrance", hiddenDc);
  if (
    hiddenDc > 0 &&
    !beats(context, "raid-search", "They find the base", explain("Bonus", [strength]), search)
  )
    return;
  context.report(events.raided, base, raiders);
  const watch = explain("Perception", additions(rules, base, "lookout"));
  const stealth = stated("DC", "Raiders", rules.raids.spotDc);
  const seen = beats(context, "raid-watch", "The raiders are seen coming", watch, stealth);
  const attack = explain("Attack", [
    add("Raiders", rules.raids.attack),
    strength,
    seen && disadvantage("Seen coming"),
  ]);
  if (!beats(context, "raid-attack", "They break in", attack, defencesOf(rules, base).dv)) return;
  const guards = guardsOf(context, base);
  const damage = context.roll({
    purpose: "raid-damage",
    title: "Damage",
    rule: RULINGS.raidInThreeRolls,
    by: "gm",
    dice: dice(Array.from({ length: Math.min(level, 20) }, () => rules.raids.damage).join("+")),
    bonus:
      guards > 0 ? explain("Less", [add(count(guards, "guard"), -guards * rules.raids.guard)]) : undefined,
  });
  harmBase(context, base, damage);
}
