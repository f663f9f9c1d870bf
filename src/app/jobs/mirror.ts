import { freeze } from "immer";
import { certain, isRefusal, type Result } from "../../base/result";
import { commandsOf } from "../../campaign/commands";
import { gameOf } from "../../campaign/engine/game";
import type { Sources } from "../../campaign/engine/recorder";
import { type Change, withChanges } from "../../campaign/engine/records";
import type { CommandCall, Run } from "../../campaign/engine/run";
import { runHere } from "../../campaign/engine/runner";
import type { Packed } from "../../campaign/engine/store";
import { packedEntry } from "../../storage/packed-changes";
import type { State } from "../../world/state";
import { findRuleSet } from "../campaign-files/campaigns";

export interface Update {
  /** A state to begin from, or the stamp of the one that the mirror should hold. */
  from: State | string;
  changes: Change[];
  stamp: string;
}

export interface RunWanted {
  stamp: string;
  call: CommandCall;
  sources: Sources;
}

/** A run whose changes, if it has any yet, are packed. */
export interface PackedRun {
  run: Run;
  packed: Packed | undefined;
}

/**
 * A job process's copy of a campaign's state. Every request names the state that it means, and is answered with
 * null if the mirror holds any other, as it does when its process is new.
 */
export function openMirror() {
  let held: { stamp: string; state: State } | undefined;
  const stateAt = (stamp: string) => (held?.stamp === stamp ? held.state : undefined);

  return {
    update({ from, changes, stamp }: Update): true | null {
      const state = typeof from === "string" ? stateAt(from) : from;
      if (state === undefined) return null;
      held = { stamp, state: freeze(withChanges(state, changes), true) };
      return true;
    },

    run({ stamp, call, sources }: RunWanted): { ran: Result<PackedRun> } | null {
      const state = stateAt(stamp);
      if (state === undefined) return null;
      const ruleset = certain(findRuleSet(state.settings));
      const command = certain(commandsOf(ruleset).find(({ name }) => name === call.name));
      const run = runHere(gameOf(ruleset, state), command, call, sources);
      if (isRefusal(run)) return { ran: run };
      const { changes } = run;
      return { ran: { run: { ...run, changes: null }, packed: changes ? packedEntry(changes) : undefined } };
    },
  };
}
