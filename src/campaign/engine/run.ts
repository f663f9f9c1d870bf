import { createDraft, finishDraft } from "immer";
import { z } from "zod";
import { reasonField } from "../../base/fields";
import { certain, isRefusal, type Refusal, type Result } from "../../base/result";
import { checkTime, OutOfTime } from "../../base/time-limit";
import { edited } from "../../kit/events";
import { lookOutAsFogLifts } from "../../kit/journey/sight";
import { groupNewsSchema } from "../../kit/news";
import type { Command, Context, Game } from "../../kit/ruleset";
import { advanceClock } from "../../kit/schedule";
import { stepSchema, timeOfKey } from "../../kit/steps";
import type { State } from "../../world/state";
import { published } from "../views/publishing";
import { askSchema, expectedOfSeats, type Rehearsed, wantedOfTable } from "./asking";
import { asExpected } from "./expected";
import { gameOf } from "./game";
import { Pause, recorder, type Sources } from "./recorder";
import { asStored, changeSchema, changesBetween } from "./records";

export const commandCallSchema = z.object({
  name: z.string(),
  input: z.unknown().default({}),
  /** The GM's reason for allowing what the rules forbid. */
  overrule: reasonField.optional(),
});
/** A command as it was given. */
export type CommandCall = z.input<typeof commandCallSchema>;

export const runSchema = z.object({
  title: z.string(),
  actor: z.string().nullable(),
  steps: z.array(stepSchema),
  told: z.array(groupNewsSchema),
  /** Null while the last step waits for real dice. */
  changes: z.array(changeSchema).nullable(),
  /** While it waits: that step's roll, and the later ones that can be thrown with it. */
  asked: z.array(askSchema).optional(),
  /** The choices that players may make from their seats. */
  offered: z.array(stepSchema).optional(),
  /** The rolls and choices that the players would expect, which go to their phones at once. */
  expected: z.object({ asks: z.array(askSchema), choices: z.array(stepSchema) }).optional(),
});
export type Run = z.infer<typeof runSchema>;

function play(context: Context, command: Command, { input, overrule }: CommandCall): Refusal | undefined {
  if (overrule !== undefined) context.report(edited, { title: "Allowed by the GM", gm: overrule });
  const refusal = command.run(context, input ?? {}, overrule !== undefined);
  if (refusal === undefined) advanceClock(context);
  return refusal;
}

/** What the table is asked in a run that is thrown away. */
function rehearse(game: Game, command: Command, call: CommandCall, sources: Sources): Rehearsed {
  const { context, asks, choices } = recorder({ ...game, state: createDraft(game.state) }, sources);
  try {
    play(context, command, call);
  } catch (signal) {
    if (!(signal instanceof Pause)) throw signal;
  }
  return { asks, choices };
}

/** What a command would ask of the seats, if all were as their players believe. */
export function expectedOf(
  game: Game,
  command: Command,
  call: CommandCall,
  sources: Sources,
): Run["expected"] {
  const known = sources.seated && sources.realDice ? asExpected(game, call.input) : undefined;
  if (known === undefined) return undefined;
  try {
    const expected = expectedOfSeats((rehearsal) =>
      rehearse(known, command, call, { ...sources, rehearsal }),
    );
    return runSchema.shape.expected.parse(asStored(expected));
  } catch (signal) {
    if (signal instanceof OutOfTime) throw signal;
    // A rule may count on something that players do not know of. Its requests then wait for the GM to send them.
    return undefined;
  }
}

/** Runs a command on a draft. The game that it is given is left as it was. */
export function runCommand(game: Game, command: Command, call: CommandCall, sources: Sources): Result<Run> {
  checkTime();
  const draft: State = createDraft(game.state);
  const { context, recording, attempts } = recorder(
    { ...game, state: draft },
    { ...sources, dated: command.unattended },
  );
  const written = () => ({
    title: recording.headline ?? command.title,
    actor: recording.actor ?? null,
    steps: z.array(stepSchema).parse(asStored(recording.steps)),
    told: recording.told,
  });
  function wanted(stoppedAt?: string) {
    const found = wantedOfTable(stoppedAt, (rehearsal) =>
      rehearse(game, command, call, { ...sources, rehearsal }),
    );
    return runSchema.pick({ asked: true, offered: true }).parse(asStored(found));
  }

  try {
    const refusal = play(context, command, call);
    if (refusal !== undefined) return refusal;
    lookOutAsFogLifts(context);
  } catch (signal) {
    if (!(signal instanceof Pause)) throw signal;
    if (signal.refusal !== undefined) return signal.refusal;
    return { ...written(), changes: null, ...wanted(certain(recording.steps.at(-1)).key) };
  }

  const current = Object.entries(attempts).filter(([key]) => timeOfKey(key) >= draft.clock.now);
  draft.attempts = Object.fromEntries(current);
  const run = written();
  game.ruleset.afterCommand?.(context, game, run.title);
  const after = published(gameOf(game.ruleset, finishDraft(draft)), game.state, command.unseen);
  const changes = changesBetween(game.ruleset, game.state, after);
  if (isRefusal(changes)) return changes;
  const hasChoices = run.steps.some(({ owner, result }) => owner !== undefined && result?.kind === "choice");
  return { ...run, changes, ...(hasChoices && wanted()) };
}
