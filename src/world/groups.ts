import { lookup } from "../base/lookup";
import { certain, type Refusal, type Result, refuse } from "../base/result";
import { sameName } from "../base/words";
import type { Character, GameTypes, Group, State } from "./state";

export function membersOf<T extends GameTypes>(state: State<T>, group: Group<T>): Character<T>[] {
  return group.members.map(
    (id) => state.characters[id] ?? certain<Character<T>>(undefined, "a member's record"),
  );
}

export const isAlive = ({ fate }: Character) => fate === "alive";
/** Players know only of a death that the GM has confirmed. To them, the fallen are still among the living. */
export const isDead = ({ fate }: Character) => fate === "dead";
export const isPerson = ({ role }: Character) => role !== "animal";

/** Those of some characters who are alive. */
export function survivors<T extends GameTypes>(characters: Character<T>[]): Character<T>[] {
  return characters.every(isAlive) ? characters : characters.filter(isAlive);
}

export function living<T extends GameTypes>(state: State<T>, group: Group<T>): Character<T>[] {
  return survivors(membersOf(state, group));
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
  return certain(
    Object.values(state.groups).find((group) => group.members.includes(character.id)),
    "a character's group",
  );
}

/** Whether the clock waits for a group's turns. */
export function isActive(state: State, group: Group): boolean {
  return !group.staying && anyLiving(state, group);
}

export function activeGroups<T extends GameTypes>(state: State<T>): Group<T>[] {
  return Object.values(state.groups).filter((group) => isActive(state, group));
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

/** Adds to a supply, or with a negative amount takes from it, never below 0. */
export function changeStock(group: Group, supply: string, amount: number): void {
  group.supplies[supply] = Math.max(stock(group, supply) + amount, 0);
}
