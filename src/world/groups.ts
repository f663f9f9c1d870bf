import { lookup } from "../base/lookup";
import { certain, type Refusal, type Result, refuse } from "../base/result";
import { sameName } from "../base/words";
import type { Character, GameTypes, Group, State } from "./state";

const listed = new WeakMap<object, readonly Group[]>();

/** Every group. While a command or a trial cannot add or remove one, they are listed only once. */
export function groupsOf<T extends GameTypes>(state: Pick<State<T>, "groups">): readonly Group<T>[];
export function groupsOf({ groups }: Pick<State, "groups">): readonly Group[] {
  const known = listed.get(groups);
  if (known !== undefined) return known;
  const all = Object.values(groups);
  if (Object.isFrozen(groups)) listed.set(groups, all);
  return all;
}

export function membersOf<T extends GameTypes>(state: State<T>, group: Group<T>): Character<T>[] {
  const members: Character<T>[] = [];
  for (const id of group.members) members.push(memberOf(state, id));
  return members;
}

const memberOf = <T extends GameTypes>(state: State<T>, id: string) =>
  state.characters[id] ?? certain<Character<T>>(undefined, "a member's record");

export const isAlive = ({ fate }: Character) => fate === "alive";
/** Players know only of a death that the GM has confirmed. To them, the fallen are still among the living. */
export const isDead = ({ fate }: Character) => fate === "dead";
export const isPerson = ({ role }: Character) => role !== "animal";

/** Those of some characters who are alive. */
export function survivors<T extends GameTypes>(characters: Character<T>[]): Character<T>[] {
  return characters.every(isAlive) ? characters : characters.filter(isAlive);
}

export function living<T extends GameTypes>(state: State<T>, group: Group<T>): Character<T>[] {
  const alive: Character<T>[] = [];
  for (const id of group.members) {
    const who = memberOf(state, id);
    if (isAlive(who)) alive.push(who);
  }
  return alive;
}

export function anyLiving(state: State, group: Group): boolean {
  for (const id of group.members) if (state.characters[id]?.fate === "alive") return true;
  return false;
}

/** The living who can take a job: everyone but the animals. */
export function people<T extends GameTypes>(state: State<T>, group: Group<T>): Character<T>[] {
  return living(state, group).filter(isPerson);
}

export function groupOf<T extends GameTypes>(state: State<T>, character: Character<T>): Group<T> {
  return (
    groupsOf(state).find((group) => group.members.includes(character.id)) ??
    certain<Group<T>>(undefined, "a character's group")
  );
}

/** Whether the clock waits for a group's turns. */
export function isActive(state: State, group: Group): boolean {
  return !group.staying && anyLiving(state, group);
}

export function activeGroups<T extends GameTypes>(state: State<T>): Group<T>[] {
  return groupsOf(state).filter((group) => isActive(state, group));
}

/** The minute at which a group next needs orders. */
export function freeAt(group: Group): number {
  return Math.max(group.time, group.waitUntil);
}

/** The earliest acts next. With nobody on the move, it is the first group that has anyone alive. */
export function nextToAct<T extends GameTypes>(state: State<T>): Group<T> {
  const groups = Object.values(state.groups);
  const [earliest] = activeGroups(state).sort((a, b) => freeAt(a) - freeAt(b));
  return certain(earliest ?? groups.find((group) => living(state, group).length > 0) ?? groups[0], "a group");
}

/** By name or id. With neither, the next to act. */
export function findGroup<T extends GameTypes>(state: State<T>, text: string | undefined): Result<Group<T>> {
  return text === undefined ? nextToAct(state) : lookup("group", text, Object.values(state.groups));
}

export function findCharacter<T extends GameTypes>(state: State<T>, text: string): Result<Character<T>> {
  return lookup("character", text, Object.values(state.characters));
}

export function nextId(collection: Record<string, unknown>): string {
  return String(Math.max(0, ...Object.keys(collection).map(Number)) + 1);
}

export function nameTaken(others: readonly { name: string }[], name: string): Refusal | undefined {
  return others.some((other) => sameName(other.name, name))
    ? refuse(`The name "${name}" is taken. Choose another.`)
    : undefined;
}

export function stock(group: Group, supply: string): number {
  return group.supplies[supply] ?? 0;
}

/** What a group's supplies weigh in all, by a game's own measure. A trip's unlimited supplies weigh nothing. */
export function loadOf(group: Group, weigh: (amount: number, supply: string) => number): number {
  let load = 0;
  for (const supply in group.supplies) {
    const amount = stock(group, supply);
    if (Number.isFinite(amount)) load += weigh(amount, supply);
  }
  return load;
}

/** Adds to a supply, or with a negative amount takes from it, never below 0. */
export function changeStock(group: Group, supply: string, amount: number): void {
  group.supplies[supply] = Math.max(stock(group, supply) + amount, 0);
}
