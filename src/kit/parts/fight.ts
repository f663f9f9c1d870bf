import type { z } from "zod";
import { unknownIn } from "../../base/lookup";
import { isRefusal, type Refusal, refuse } from "../../base/result";
import { midSentence } from "../../base/words";
import { changeStock, findCharacter, findGroup, living } from "../../world/groups";
import type { Character, GameTypes, Group } from "../../world/state";
import { command } from "../command";
import type { Command, Context } from "../ruleset";
import * as events from "./fight-events";

interface Fight {
  group?: string | undefined;
  casualties: { character: string }[];
}

interface FightRules<T extends GameTypes, Input extends Fight> extends Pick<Command, "summary" | "topic"> {
  input: z.ZodType<Input>;
  /** What fighting does to the whole group, before anyone's wounds. */
  begin?(context: Context<T>, group: Group<T>, input: Input): void;
  tend(context: Context<T>, who: Character<T>, casualty: Input["casualties"][number]): Refusal | undefined;
  /** The loot, and the time that it all took. */
  finish(context: Context<T>, group: Group<T>, input: Input): Refusal | undefined;
}

/**
 * The command that enters a fight played on paper. The fight belongs to a turn already taken, so its group need not
 * be the next to act.
 */
export function fightCommand<T extends GameTypes, Input extends Fight>(
  rules: FightRules<T, Input>,
): Command<T> {
  const { begin, tend, finish, ...listing } = rules;
  return command<T, Input>({
    name: "after-fight",
    title: "After a fight",
    kind: "play",
    ...listing,
    run(context, input) {
      const group = findGroup(context.state, input.group);
      if (isRefusal(group)) return group;
      const fighters = living(context.state, group);
      if (fighters.length === 0) return refuse(`Nobody in ${group.name} is able to act.`);
      context.actAs(group);
      context.report(events.fought, group);
      begin?.(context, group, input);
      for (const casualty of input.casualties) {
        const who = findCharacter(context.state, casualty.character);
        if (isRefusal(who)) return who;
        if (!fighters.some(({ id }) => id === who.id))
          return refuse(`${who.name} is not among the living of ${midSentence(group.name)}.`);
        const refusal = context.card(() => tend(context, who, casualty));
        if (refusal !== undefined) return refusal;
      }
      const refusal = finish(context, group, input);
      context.report(events.entered);
      return refusal;
    },
  });
}

/** Adds looted supplies to a group, and reports them with the `counted` things that it has taken besides. */
export function takeSpoils(
  context: Context,
  group: Group,
  supplies: Record<string, number>,
  counted: events.Counted[],
): Refusal | undefined {
  const unknown = unknownIn(context.rules.supplies, Object.keys(supplies), "supply");
  if (unknown !== undefined) return unknown;
  const found = Object.entries(supplies).filter(([, amount]) => amount > 0);
  for (const [id, amount] of found) changeStock(group, id, amount);
  const goods = found.map(([id, amount]) => ({ name: context.rules.supplies[id]?.name ?? id, amount }));
  context.report(events.looted, group, goods, counted);
}

/** Deals out an amount one at a time, so that the first bearers get what does not divide. */
export function evenShare(amount: number, place: number, bearers: number): number {
  return Math.ceil((amount - place) / bearers);
}
