import { hexKey, hexOfKey } from "../../../base/hex/hex";
import { add, explain, type Modifier, set } from "../../../base/modifiers";
import { certain } from "../../../base/result";
import { featuresAt } from "../../../world/map/features";
import type { Influence } from "../characters/influences";
import { bandFor } from "../downtime/bands";
import type { Helped } from "../downtime/terms";
import type { AshfallGame, Party, Place, Survivor } from "../schemas";
import { BASE } from "../sections";
import type { Rules } from "../tables";
import type { Upgrade } from "./rules";
import type { Base, Built } from "./schemas";

export const RECRUIT_ID = "recruit-";

/** The party's base, wherever it is and whoever holds it. */
export function baseOf({ state }: AshfallGame): Base | undefined {
  const { base } = state.world.home;
  return base === undefined ? undefined : featuresAt(state, hexOfKey(base))?.base;
}

/** The base in a place, unless it has been lost. */
export function baseIn({ features }: Pick<Place, "features">): Base | undefined {
  return features?.base?.lost ? undefined : features?.base;
}

/** A settlement or the base: a roof, food and water. */
export function provides(place: Pick<Place, "haven" | "features">): boolean {
  return place.haven || baseIn(place) !== undefined;
}

export function baseAt({ state }: AshfallGame, party: Party): Base | undefined {
  return baseIn({ features: featuresAt(state, party.at) });
}

export function builtIn(base: Base | undefined, id: string | undefined): Built | undefined {
  return base?.upgrades.find(({ upgrade }) => upgrade === id);
}

export function upgradeName(rules: Rules, id: string): string {
  return rules.upgrades[id]?.name ?? id;
}

/** The upgrades that work: those with no fault, whose own needs are met. */
export function working(rules: Rules, base: Base | undefined): (Upgrade & { id: string })[] {
  const sound = (id: string) => builtIn(base, id)?.faults.length === 0;
  return (base?.lost ? [] : (base?.upgrades ?? [])).flatMap(({ upgrade: id }) => {
    const entry = rules.upgrades[id];
    return entry !== undefined && sound(id) && (entry.needs === undefined || sound(entry.needs))
      ? { ...entry, id }
      : [];
  });
}

type Figure = {
  [Key in keyof Upgrade]-?: Upgrade[Key] extends number | undefined ? Key : never;
}[keyof Upgrade];

export function additions(rules: Rules, base: Base | undefined, key: Figure): Modifier[] {
  return working(rules, base).flatMap((each) =>
    each[key] === undefined ? [] : add(each.name, each[key], BASE),
  );
}

/** The largest figure that any working upgrade gives, or 0. */
export function best(rules: Rules, base: Base | undefined, key: Figure): number {
  return Math.max(0, ...additions(rules, base, key).map(({ value }) => value));
}

export function unpowered(rules: Rules, base: Base | undefined, upgrade: Upgrade): Modifier | false {
  const dark = upgrade.powered === true && !working(rules, base).some(({ generator }) => generator);
  return dark && add(`${upgrade.name} without power`, -rules.base.unpowered, BASE);
}

export function helpFrom(rules: Rules, base: Base | undefined, task: Helped): (Modifier | false)[] {
  return working(rules, base).flatMap((each) =>
    each.helps?.with === task ? [add(each.name, each.helps.bonus, BASE), unpowered(rules, base, each)] : [],
  );
}

/** What the base's upgrades do to the rolls of someone who is there. Recruits always are. */
export function comfortsOf(game: AshfallGame, who: Survivor): readonly Influence[] {
  const base = baseOf(game);
  const { rules, state } = game;
  const there = (group: Party) =>
    hexKey(group.at) === state.world.home.base && group.members.includes(who.id);
  if (base === undefined || !(who.id.startsWith(RECRUIT_ID) || Object.values(state.groups).some(there)))
    return [];
  return working(rules, base).flatMap((effects) => {
    const own = { label: effects.name, rule: BASE, effects };
    const penalty = unpowered(rules, base, effects);
    if (!penalty) return own;
    const bonuses = effects.bonuses?.map(({ on }) => ({ on, value: penalty.value }));
    return [own, { label: penalty.label, rule: BASE, effects: { bonuses } }];
  });
}

/** Ruling: upgrades that are out of action still set the level, and so the bill. */
export function baseLevel({ baseLevels }: Rules, { upgrades }: Base) {
  const rank = bandFor(baseLevels, upgrades.length);
  return { ...certain(baseLevels[rank]), rank: rank + 1 };
}

export function defencesOf(rules: Rules, base: Base) {
  const { name, hp, dv } = baseLevel(rules, base);
  const maxHp = explain("Maximum HP", [set(name, hp), ...additions(rules, base, "hp")]);
  const maxWall = best(rules, base, "wall");
  return {
    maxHp,
    hp: Math.max(maxHp.value - base.damage, base.lost ? 0 : 1),
    dv: explain("DV", [set(name, dv), ...additions(rules, base, "dv")]),
    maxWall,
    wall: Math.max(maxWall - base.wallDamage, 0),
  };
}

export function bedsIn(rules: Rules, base: Base | undefined): number {
  const beds = additions(rules, base, "beds").map(({ value }) => value);
  const sleeps = Math.max(rules.base.beds, ...beds);
  return beds.filter((each) => each !== sleeps).reduce((sum, each) => sum + each, sleeps);
}

/** The guards who come with an upgrade, and the recruits who are posted to it, as far as it has beds for them. */
export function guardsOf({ rules, state }: AshfallGame, base: Base): number {
  const posted = (id: string) => state.world.home.recruits.filter(({ post }) => post === id).length;
  return working(rules, base).reduce(
    (sum, { id, guards, beds = 0 }) =>
      guards === undefined ? sum : sum + guards + Math.min(posted(id), beds),
    0,
  );
}

export function hasClinic(rules: Rules, place: Pick<Place, "features">): boolean {
  return place.features?.clinic === true || best(rules, baseIn(place), "patients") > 0;
}

/** The share of list prices paid here, or undefined if nobody is selling. */
export function priceShare(rules: Rules, place: Pick<Place, "haven" | "features">): number | undefined {
  const base = baseIn(place);
  const discount = best(rules, base, "discount");
  return place.haven || base?.traders || discount > 0 ? 1 - discount / 100 : undefined;
}

/** The working upgrades that bring in something each week. */
export function earners(rules: Rules, base: Base | undefined) {
  return working(rules, base).filter(({ income, credits }) => income !== undefined || credits);
}
