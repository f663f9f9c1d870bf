import { z } from "zod";
import { nameField, pickField } from "../../base/fields";
import { findEntry } from "../../base/lookup";
import { type Refusal, refuse } from "../../base/result";
import { findCharacter, groupOf } from "../../world/groups";
import type { Item } from "../../world/seat-terms";
import type { Character, GameTypes } from "../../world/state";
import { characterCommand } from "../command";
import type { Wording } from "../events";
import type { Command, Game } from "../ruleset";

/** A game in which a sheet's gear is a list of ids from the rules' table of gear, or with no table a list of names. */
interface WithGear extends GameTypes {
  rules: GameTypes["rules"] & { gear?: Record<string, { name: string }> };
  sheet: { gear: string[] };
}

const NAME = "hand-over-gear";

function handedOver(who: Character, what: string, taker: Character): Wording {
  return { headline: `${what} to ${taker.name}`, title: "Gear", who, gm: `Gives ${what} to ${taker.name}.` };
}

export function listedItems<T extends WithGear>({ rules }: Game<T>, who: Character<T>): Item[] {
  const { gear } = who.sheet;
  return [...new Set(gear)].map((item) => ({
    name: rules.gear?.[item]?.name ?? item,
    count: gear.filter((each) => each === item).length,
    handOver: { name: NAME, input: { character: who.id, item } },
  }));
}

interface Handing<T extends WithGear> {
  /** The game has no table of gear to pick from. */
  byName?: boolean;
  /** Moves whatever goes with the piece at a place in the giver's list, or refuses to let it go. */
  passOn?(game: Game<T>, from: Character<T>, to: Character<T>, at: number): Refusal | undefined;
}

const carriedBy = ({ sheet }: Character<WithGear>) =>
  Object.fromEntries(sheet.gear.map((name) => [name, { name }]));

export function handOverGear<T extends WithGear>({ byName, passOn }: Handing<T> = {}): Command<T> {
  return characterCommand({
    name: NAME,
    title: "Hand over gear",
    summary: "Moves one piece of gear from a character to another in the same group.",
    topic: "Characters",
    kind: "edit",
    input: z.strictObject({
      character: pickField("From", "characters"),
      item: byName ? nameField("Item") : pickField("Item", "gear"),
      to: pickField("To", "characters"),
    }),
    find: ({ rules, state }: Game<T>, who, { item, to }) => ({
      gear: findEntry<{ name: string }>(rules.gear ?? carriedBy(who), item, "gear"),
      taker: findCharacter(state, to),
    }),
    run(context, who, { gear, taker }) {
      const party = groupOf(context.state, who);
      const at = who.sheet.gear.lastIndexOf(gear.id);
      if (at < 0) return refuse(`${who.name} has no ${gear.name}.`);
      if (taker.id === who.id) return refuse(`${who.name} has it already.`);
      if (!party.members.includes(taker.id)) return refuse(`${taker.name} is not in ${party.name}.`);
      const refusal = passOn?.(context, who, taker, at);
      if (refusal !== undefined) return refusal;
      taker.sheet.gear.push(...who.sheet.gear.splice(at, 1));
      return context.report(handedOver, who, gear.name, taker);
    },
  });
}
