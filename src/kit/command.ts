import type { z } from "zod";
import { isRefusal, type Refusal, type Result, refuse } from "../base/result";
import { readInput } from "../base/schemas";
import { findCharacter, findGroup, groupOf, living } from "../world/groups";
import { type Atlas, findPlace } from "../world/map/atlas";
import type { Character, GameTypes, Group } from "../world/state";
import type { Listing } from "./command-listing";
import { whySwitchedOff } from "./parts/subsystems";
import type { Command, Context, Game } from "./ruleset";

/** A command's input, with what `find` found in place of the names that were given. */
type Resolved<Input, Found> = Omit<Input, keyof Found> & {
  [Key in keyof Found]: Exclude<Found[Key], Refusal>;
};

/** `Subject` is whom the command is about. Each of its functions is handed that, and then the input. */
export interface Definition<T extends GameTypes, Subject extends unknown[], Input, Found> extends Listing {
  input: z.ZodType<Input>;
  /** Looks up what the input names, by field. If one of them is refused, so is the command. */
  find?(game: Game<T>, ...given: [...Subject, NoInfer<Input>]): Found;
  /** Why the rules forbid it. The GM may overrule this, but not a refusal from `find` or `run`. */
  forbidden?(game: Game<T>, ...given: [...Subject, NoInfer<Resolved<Input, Found>>]): string | undefined;
  // biome-ignore lint/suspicious/noConfusingVoidType: most procedures never refuse, and so return nothing
  run(context: Context<T>, ...given: [...Subject, NoInfer<Resolved<Input, Found>>]): Refusal | void;
}

function resolved<Input, Found>(input: Input, found: Found | undefined): Result<Resolved<Input, Found>>;
function resolved(input: object, found: object = {}): object {
  return Object.values(found).find(isRefusal) ?? { ...input, ...found };
}

/** Makes a kind of command. `begin` finds whom it is about, and says whose action it is. */
export function commandAbout<T extends GameTypes, Subject extends unknown[], Input, Found>(
  { find, forbidden, run, ...listing }: Definition<T, Subject, Input, Found>,
  begin: (context: Context<T>, input: Input) => Result<Subject>,
): Command<T> {
  return {
    ...listing,
    run(context, raw, overruled) {
      const input = whySwitchedOff(context, listing.subsystem) ?? readInput(listing.input, raw);
      if (isRefusal(input)) return input;
      const subject = begin(context, input);
      if (isRefusal(subject)) return subject;
      const given = resolved(input, find?.(context, ...subject, input));
      if (isRefusal(given)) return given;
      const reason = overruled ? undefined : forbidden?.(context, ...subject, given);
      if (reason !== undefined) return { refused: reason, overrulable: true };
      return run(context, ...subject, given) ?? undefined;
    },
  };
}

export function command<T extends GameTypes, Input, Found = object>(
  definition: Definition<T, [], Input, Found>,
): Command<T> {
  return commandAbout(definition, (): [] => []);
}

/** Why a group cannot act now, if it cannot. */
export function notReady(game: Game, group: Group): Refusal | undefined {
  if (group.members.length === 0) return refuse(`${group.name} has nobody in it. Add a character first.`);
  if (living(game.state, group).length === 0) return refuse(`Nobody in ${group.name} is able to act.`);
  if (group.time > game.state.clock.now) {
    return refuse(`${group.name} has already acted. Play the groups that have yet to act.`);
  }
  return undefined;
}

/** A command of one group: the one named, or else the next to act. In play, it must be that group's turn. */
export function groupCommand<
  T extends GameTypes,
  Input extends { group?: string | undefined },
  Found = object,
>(definition: Definition<T, [group: Group<T>], Input, Found>): Command<T> {
  return commandAbout(definition, (context, input): Result<[Group<T>]> => {
    const group = findGroup(context.state, input.group);
    if (isRefusal(group)) return group;
    context.actAs(group);
    return (definition.kind === "play" ? notReady(context, group) : undefined) ?? [group];
  });
}

/** A command about one character, living or dead. If their group's news is held back, so is what it tells. */
export function characterCommand<T extends GameTypes, Input extends { character: string }, Found = object>(
  definition: Definition<T, [who: Character<T>], Input, Found>,
): Command<T> {
  return commandAbout(definition, (context, input): Result<[Character<T>]> => {
    const who = findCharacter(context.state, input.character);
    if (isRefusal(who)) return who;
    const group = groupOf(context.state, who);
    if (group.heldBack) context.actAs(group);
    return [who];
  });
}

/** The `find` of a command whose `hex` is a hex number or the name of a site. */
export const findHex = ({ state }: { state: Atlas }, { hex }: { hex: string }) => ({
  hex: findPlace(state, hex),
});
