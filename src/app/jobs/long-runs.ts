import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { isRefusal, type Result, refuse } from "../../base/result";
import { OutOfTime, withTimeLimit } from "../../base/time-limit";
import type { Campaign } from "../../campaign/engine/campaign";
import type { Sources } from "../../campaign/engine/recorder";
import { replacements, withBefores, withoutCollections } from "../../campaign/engine/records";
import type { CommandCall } from "../../campaign/engine/run";
import { type Ran, runHere } from "../../campaign/engine/runner";
import type { Game } from "../../kit/ruleset";
import type { CampaignFolder } from "../campaign-files/campaign-folder";
import { giveWay, inPieces, timerFor } from "./giving-way";
import { changesIn } from "./handover";
import { ENDED, type JobRunner } from "./job-runner";
import type { Update } from "./mirror";
import { openQueue } from "./queue";

/** Sending so many records takes a few milliseconds. */
const RECORDS_AT_ONCE = 250;
/** A first try may be slow only because its rules had yet to be compiled, which another process would have to do too. */
const TRIES_HERE = 2;

/** In milliseconds. A large map leaves for a player in several writes, and none of them should wait for the next try. */
const REST = 20;

const REOPENED = refuse("The campaign was opened afresh meanwhile, so nothing was changed. Try again.");

/** Stops an act at a run that is taking too long. An act saves nothing until its runs are done. */
class LongRun {
  constructor(
    readonly key: string,
    readonly game: Game,
    readonly call: CommandCall,
    readonly sources: Sources,
  ) {}
}

/**
 * Keeps commands from holding this thread for more than `patience` milliseconds. No command has to say that it is
 * long: one that proves so is abandoned, and run by `jobs` on a mirror of the state.
 */
export function openLongRuns(stillOpen: CampaignFolder["open"], jobs: JobRunner, patience: number) {
  const inTurn = openQueue();
  let mirrored: { stamp: string; game: Game } | undefined;

  /** Sends the records that the mirror lacks, and returns its new stamp. Null means that it is not as it was left. */
  async function mirror(game: Game): Promise<Result<string | null>> {
    const last = mirrored?.game.ruleset === game.ruleset ? mirrored : undefined;
    mirrored = undefined;
    const base = last?.game.state ?? withoutCollections(game.state);
    const left = replacements(base, game.state);
    for (let from: Update["from"] = last?.stamp ?? base; ; ) {
      const stamp: string = randomUUID();
      const taken = await jobs.run("mirror", { from, stamp, changes: left.splice(0, RECORDS_AT_ONCE) });
      if (taken !== true) return taken;
      from = stamp;
      if (left.length > 0) continue;
      mirrored = { stamp, game };
      return stamp;
    }
  }

  /** A refusal is the process's. The command's own is in `ran`. */
  async function runApart({ game, call, sources }: LongRun): Promise<Result<{ ran: Ran }>> {
    const stamp = (await mirror(game)) ?? (await mirror(game)) ?? ENDED;
    const done = isRefusal(stamp) ? stamp : ((await jobs.run("run", { stamp, call, sources })) ?? ENDED);
    if (isRefusal(done)) return done;
    if (isRefusal(done.ran)) return { ran: done.ran };
    const { run, packed } = done.ran;
    const changes = packed ? withBefores(game.state, await inPieces(changesIn(packed))) : null;
    return { ran: { ...run, changes, packed } };
  }

  function attempt<Value>(campaign: Campaign, known: Map<string, Ran>, act: () => Value): Value | LongRun {
    const isLate = timerFor(patience);
    // A later run may begin from the state that an earlier one made, so its key holds theirs.
    let key = "";
    campaign.runner = (game, command, call, sources) => {
      key += JSON.stringify([campaign.store.head(), game === campaign.game, call, sources]);
      try {
        const ran = known.get(key) ?? withTimeLimit(isLate, () => runHere(game, command, call, sources));
        known.set(key, ran);
        return ran;
      } catch (signal) {
        throw signal instanceof OutOfTime ? new LongRun(key, game, call, sources) : signal;
      }
    };
    try {
      return act();
    } catch (signal) {
      if (signal instanceof LongRun) return signal;
      throw signal;
    } finally {
      campaign.runner = runHere;
    }
  }

  /**
   * Does an act that saves once at most. If one of its runs is long, the act is begun again when that has been worked
   * out, and so finds the campaign as it then is.
   */
  return async function patiently<Value>(
    id: string,
    campaign: Campaign,
    act: () => Result<Value>,
  ): Promise<Result<Value>> {
    const known = new Map<string, Ran>();
    for (let tries = 1; ; tries++) {
      const open = stillOpen(id);
      if (open !== campaign) return isRefusal(open) ? open : REOPENED;
      const outcome = attempt(campaign, known, act);
      if (!(outcome instanceof LongRun)) return outcome;
      await setTimeout(REST);
      if (tries < TRIES_HERE) continue;
      const done = await inTurn(() => runApart(outcome));
      if (isRefusal(done)) return done;
      known.set(outcome.key, done.ran);
      await giveWay();
      // Saving very many records is a long piece by itself, so the state that they make is readied beforehand.
      if (!isRefusal(done.ran) && done.ran.changes !== null && outcome.game === campaign.game)
        campaign.after(done.ran.changes);
      await giveWay();
    }
  };
}
export type Patiently = ReturnType<typeof openLongRuns>;
