import { rmSync } from "node:fs";
import { dayOf } from "../../base/clock";
import { certain } from "../../base/result";
import type { Campaign } from "../../campaign/engine/campaign";
import { changesBetween } from "../../campaign/engine/records";
import type { Commit, Store } from "../../campaign/engine/store";
import { createStore } from "../../storage/file";
import { copiedWhole } from "./campaign-file";
import { loadScratch } from "./campaigns";
import { unpackNewestGood } from "./restoring";

/** One entry that takes `base`, or an empty file, to where a campaign stands. */
function catchingUp({ game: { ruleset, state } }: Campaign, base?: Campaign): Commit {
  const entry = {
    kind: base === undefined ? "opening" : "edit",
    title: "Play that was rescued when the file was overwritten",
    day: dayOf(state.clock.now),
    period: state.worldReport.period,
    command: { name: "import", input: {} },
  } as const;
  return {
    head: base?.store.head() ?? 0,
    act: { entry: { ...entry, steps: [], told: [] } },
    changes: certain(changesBetween(ruleset, base?.game.state, state)),
    proposal: null,
  };
}

/**
 * Writes a campaign whose file has been displaced to the scratch file `to`. A file that was moved, deleted or renamed
 * over can still be read whole through its open handle. Of one that was overwritten only the state in memory is left,
 * and that is laid over the newest good backup in `folder`.
 */
export async function rescue(campaign: Campaign, folder: string, to: string): Promise<void> {
  if (campaign.store.displaced()?.how !== "overwritten" && copiedWhole(campaign, to)) return;
  const keepNotes = (store: Store) => store.keepPlayersNotes(campaign.store.playersNotes());
  if ((await unpackNewestGood(folder, to)) === undefined) {
    rmSync(to, { force: true });
    certain(createStore(to, catchingUp(campaign), keepNotes)).close();
    return;
  }
  const base = certain(loadScratch(to));
  const commit = catchingUp(campaign, base);
  const refusal =
    keepNotes(base.store) ?? (commit.changes.length === 0 ? undefined : base.store.commit(commit));
  base.store.close();
  if (refusal !== undefined) throw new Error(refusal.refused);
}
