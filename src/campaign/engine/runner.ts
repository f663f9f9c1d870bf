import { isRefusal, type Result } from "../../base/result";
import type { Command, Game } from "../../kit/ruleset";
import type { Sources } from "./recorder";
import { type CommandCall, expectedOf, type Run, runCommand } from "./run";
import type { Packed } from "./store";

/** A run that was made in another process comes with its changes packed. */
export type Ran = Result<Run & { packed?: Packed | undefined }>;

/** All that a campaign has the rules work out. It follows from these four alone, and so can be done anywhere. */
export type Runner = (game: Game, command: Command, call: CommandCall, sources: Sources) => Ran;

export const runHere: Runner = (game, command, call, sources) => {
  const run = runCommand(game, command, call, sources);
  return isRefusal(run) ? run : { ...run, expected: expectedOf(game, command, call, sources) };
};
