import type { Refusal } from "../base/result";
import { midSentence } from "../base/words";
import { nameTaken, nextId } from "../world/groups";
import type { Character, GameTypes, Group } from "../world/state";
import type { Context } from "./ruleset";

const joined = (name: string, group: Group) => ({
  headline: `${name} joins ${midSentence(group.name)}`,
  players: `${name} joined.`,
});

/** A new character joins a group. */
export function enlist<T extends GameTypes>(
  context: Context<T>,
  group: Group<T>,
  person: Omit<Character<T>, "id" | "fate">,
): Refusal | undefined {
  const { characters } = context.state;
  const taken = nameTaken(Object.values(characters), person.name);
  if (taken !== undefined) return taken;
  const id = nextId(characters);
  characters[id] = { ...person, id, fate: "alive" };
  group.members.push(id);
  context.report(joined, person.name, group);
  return undefined;
}
