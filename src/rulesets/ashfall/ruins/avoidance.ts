import { add, disadvantage, type Explained, explain, set } from "../../../base/modifiers";
import { living } from "../../../world/groups";
import { bonusFor, type Circumstances, exemption, isProficient } from "../characters/bonus";
import { chanceOf, passes } from "../characters/checks";
import { canAct, hands, hasTrait } from "../characters/figures";
import { findGear, gearFor, itemName } from "../characters/gear";
import { toolkitPenalty } from "../crafting/facilities";
import { cheapest, pay, purseOf } from "../downtime/capital";
import { type Cost, shortfall } from "../downtime/cost";
import { RULINGS } from "../rulings";
import type { AshfallContext, AshfallGame, Survivor } from "../schemas";
import { RUINS } from "../sections";
import type { Topic } from "../tables/terms";
import * as events from "./events";
import { irradiateInPocket, protection } from "./exposure";
import { pressOn, trigger } from "./progress";
import type { Method } from "./rules";
import { BARRIERS, type Danger, HAZARDS, type Spot } from "./schemas";
import { inTheWay, spendMinutes, type Visit } from "./visit";

/** One way past what has stopped them. */
export interface Approach {
  method: Method;
  spot: Spot;
  /** Absent when it is rubble or doors that are in the way. */
  danger: Danger | undefined;
  /** The one who makes the check, or everyone if each must. */
  rollers: { who: Survivor; bonus: Explained; chance: number }[];
  minutes: number;
  cost: Cost;
  why: string | undefined;
}

function topicsOf(danger: Danger | undefined, { kind }: Method): Topic[] {
  if (danger === undefined || kind !== "each") return [];
  if (danger.hazard === "thermal") return [danger.variant === "cold" ? "cold" : "heat"];
  if (danger.hazard === "toxic") return ["toxic-air"];
  if (danger.hazard === "radiation") return ["radiation"];
  return danger.hazard === "flood" ? ["swimming"] : [];
}

/** Ruling: the text names no bulky equipment, so the gear table does, and a possession can be marked so. */
function bulkOf({ rules }: AshfallGame, { sheet }: Survivor) {
  const carried = sheet.gear.find(({ item, bulky }) => bulky || rules.items[item]?.serves?.includes("bulky"));
  return carried && disadvantage(`Bulky: ${itemName(rules, carried)}`, RULINGS.bulkyEquipment);
}

function circumstances(
  game: AshfallGame,
  visit: Visit,
  method: Method,
  danger: Danger | undefined,
  who: Survivor,
) {
  const heavy = findGear(
    game,
    [who],
    ({ item, stowed }) => !stowed && game.rules.items[item]?.serves?.includes("heavy-armour"),
  );
  return {
    about: topicsOf(danger, method),
    situation: [
      method.awkward && heavy && disadvantage("Heavy armour", RUINS),
      method.tight && !(method.awkward && heavy) && bulkOf(game, who),
      method.hacking && isProficient(who, "hacking") && add("Hacking", method.hacking.bonus, RUINS),
      method.toolkit && toolkitPenalty(game, visit.party),
      method.ability === "fortitude" && danger && protection(visit, danger.hazard),
    ],
  } satisfies Circumstances;
}

function needsNoRoll(game: AshfallGame, who: Survivor, method: Method, danger: Danger | undefined): boolean {
  if (method.ability !== "fortitude") return false;
  if (danger?.hazard === "thermal" && hasTrait(who, "thermal-regulation")) return true;
  return exemption(game, who, { about: topicsOf(danger, method) }) !== undefined;
}

/** What a method comes to for this party, or undefined if it is no use against what they face. */
export function approachBy(
  game: AshfallGame,
  visit: Visit,
  spot: Spot,
  method: Method,
  chosen?: Survivor,
): Approach | undefined {
  const { party } = visit;
  const danger = inTheWay(visit, spot).find(({ hazard, known }) => known && hazard === method.against);
  if (spot.barrier === undefined ? danger === undefined : method.against !== spot.barrier) return undefined;

  const crew = hands(game, party);
  const fitted = (who: Survivor) => method.augmentation === undefined || hasTrait(who, method.augmentation);
  // Those who cannot act are carried by those who can.
  const everyone = living(game.state, party).filter((who) => canAct(game, who));
  const single = chosen ? [chosen] : crew.some(fitted) ? crew.filter(fitted) : crew;
  const odds = (method.kind === "each" ? everyone : single).map((who) => {
    const bonus = bonusFor(game, who, method.ability, circumstances(game, visit, method, danger, who));
    const sure = needsNoRoll(game, who, method, danger);
    return { who, bonus, chance: sure ? 1 : chanceOf(bonus, method.ability, method.dc) };
  });
  const rollers = method.kind === "each" ? odds : odds.toSorted((a, b) => b.chance - a.chance).slice(0, 1);
  const [first] = rollers;

  const purse = purseOf(game, party);
  const costs = [{ salvage: method.salvage }, ...(method.credits ? [{ credits: method.credits }] : [])];
  const cost = cheapest(game, purse, costs);
  const tools = findGear(game, everyone, ({ item }) => method.tools?.includes(item));
  const hacking = first && isProficient(first.who, "hacking") ? method.hacking : undefined;
  const augmentation = game.rules.augmentations[method.augmentation ?? ""]?.name ?? method.augmentation;
  const bars = [
    first === undefined && "Nobody can act.",
    first && !fitted(first.who) && `It takes a ${augmentation}.`,
    method.toolkit && gearFor(game, party, "toolkit") === undefined && "Nobody has a working toolkit.",
    shortfall(purse, cost),
  ];
  const minutes = hacking?.minutes ?? Math.ceil(method.minutes / (tools ? 2 : 1));
  return { method, spot, danger, rollers, minutes, cost, why: bars.find(Boolean) || undefined };
}

function getsPast(context: AshfallContext, visit: Visit, { method, danger }: Approach, who: Survivor) {
  return (
    needsNoRoll(context, who, method, danger) ||
    passes(context, who, method.ability, {
      ...circumstances(context, visit, method, danger, who),
      purpose: method.kind === "each" ? "cross" : "avoid",
      title: method.name,
      rule: RUINS,
      dc: explain("DC", [set({ ...HAZARDS, ...BARRIERS }[method.against], method.dc)]),
    })
  );
}

function crossOneByOne(context: AshfallContext, visit: Visit, approach: Approach, danger: Danger): void {
  const crossing = approach.rollers.map(({ who }) => who).filter((who) => canAct(context, who));
  const made = context.card(() => {
    context.report(events.crossingBegun, danger);
    return crossing.filter((who) => getsPast(context, visit, approach, who));
  });
  const victims = crossing.filter((who) => !made.includes(who));
  const strike = { ...visit, spot: approach.spot, danger, victims };
  visit.delve.crossed.push(danger.hazard);
  if (danger.hazard === "radiation")
    irradiateInPocket(context, { ...strike, victims: living(context.state, visit.party) }, made);
  else if (victims.length > 0) trigger(context, strike);
}

/** The hazard, the rubble or the doors are out of the way, for good or for a while. */
export function overcome(
  context: AshfallContext,
  { party }: Visit,
  spot: Spot,
  danger?: Danger,
  lasts?: number,
): void {
  if (danger === undefined) spot.barrier = undefined;
  else if (lasts === undefined) danger.cleared = true;
  else danger.safeUntil = party.time + lasts;
  context.report(events.overcome, lasts);
}

function tryAlone(context: AshfallContext, visit: Visit, approach: Approach, who: Survivor): void {
  const { method, spot, danger } = approach;
  const { party, delve } = visit;
  const strike = danger && { ...visit, spot, danger, victims: [who] };
  if (method.provokes && strike) trigger(context, strike);
  if (!canAct(context, who) || (method.provokes && danger?.cleared)) return;
  const succeeded = getsPast(context, visit, approach, who);
  if (approach.minutes > 0) context.report(events.timeSpent, approach.minutes);
  context.report(events.materialsUsed, approach.cost);
  pay(context, party, approach.cost, method.name, who);

  if (method.kind === "protects" && danger !== undefined) {
    // Ruling: the check comes first, and then everyone's save, helped or not.
    if (succeeded) delve.protectedUntil[danger.hazard] = party.time + (method.lasts ?? 1);
    const saving = Object.values(context.rules.hazardMethods).find(
      ({ against, kind }) => against === danger.hazard && kind === "each",
    );
    const through = saving && approachBy(context, visit, spot, saving);
    if (through !== undefined) crossOneByOne(context, visit, through, danger);
  } else if (!succeeded) {
    if (strike) trigger(context, strike);
  } else if (method.kind === "detour") spot.bypassed = true;
  else overcome(context, visit, spot, danger, method.lasts);
}

export function attempt(context: AshfallContext, visit: Visit, approach: Approach): void {
  const { method, spot, danger, rollers } = approach;
  context.report(events.attempted, method.name, { ...HAZARDS, ...BARRIERS }[method.against]);
  spendMinutes(context, visit.party, approach.minutes);
  if (method.kind === "each" && danger !== undefined) crossOneByOne(context, visit, approach, danger);
  else if (rollers[0] !== undefined) tryAlone(context, visit, approach, rollers[0].who);
  pressOn(context, visit, spot);
}
