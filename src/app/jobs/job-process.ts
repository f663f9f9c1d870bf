import { isRefusal, type Result, refuse } from "../../base/result";
import type { Campaign } from "../../campaign/engine/campaign";
import { scratchFile } from "../../storage/scratch";
import { commitsIn, takeSnapshot } from "../../storage/snapshot";
import { isDamage } from "../../storage/sqlite";
import { loadScratch } from "../campaign-files/campaigns";
import { doJob, type JobInput, type JobName, jobsIn, type Played } from "./jobs";

// The process in which the server has its long work done. Its one argument is the data folder.

let kept: { path: string; commits: number; campaign: Result<Campaign>; finish(): void } | undefined;

/** A copy of the campaign, which serves for as long as its file stays the same. */
function campaignAt({ path }: Played): Result<Campaign> {
  if (kept?.path === path && kept.commits === commitsIn(path)) return kept.campaign;
  if (kept !== undefined && !isRefusal(kept.campaign)) kept.campaign.store.close();
  kept?.finish();
  const copy = scratchFile();
  const commits = takeSnapshot(path, copy.path);
  const loaded = loadScratch(copy.path);
  const campaign = isRefusal(loaded) ? refuse(loaded.refused.replace(copy.path, path)) : loaded;
  kept = { path, commits, campaign, finish: copy.finish };
  return campaign;
}

const jobs = jobsIn({
  folder: process.argv[2] ?? "",
  campaignAt,
  announce: (stage) => process.send?.({ stage }),
});

process.on("message", ({ name, input }: { name: JobName; input: JobInput[JobName] }) =>
  doJob(jobs, name, input).then(
    (answer) => process.send?.({ answer }),
    (error) => {
      console.error(error);
      process.send?.({ fault: { code: isDamage(error) ? "SQLITE_CORRUPT" : undefined } });
    },
  ),
);
process.on("disconnect", () => process.exit());
