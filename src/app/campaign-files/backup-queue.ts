import { once } from "node:events";
import { constants, copyFileSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { isRefusal } from "../../base/result";
import type { Campaign } from "../../campaign/engine/campaign";
import { withScratchFile } from "../../storage/scratch";
import { commitsIn } from "../../storage/snapshot";
import { openQueue } from "../jobs/queue";
import { type BackupJob, type BackupRefusal, backupFailure, isDue, runBackup } from "./backups";
import { type Filing, recordFiling } from "./filing";
import { rescue } from "./rescue";

const QUIET_TRIES = 5;

/** A campaign that the app has open. */
export interface OpenFile {
  path: string;
  campaign: Campaign;
  filing: Filing;
  /** Whether all of its file has been read since it was opened. */
  checked?: boolean;
  /** Why its latest backup failed. */
  failure?: BackupRefusal | undefined;
}

/** Makes the GM's acts wait for some work, while all else is answered. */
export type HoldActs = (work: Promise<void>) => Promise<void>;

export type BackupRunner = (job: BackupJob) => Promise<ReturnType<typeof runBackup>>;

/** Checking and compressing take seconds for a long campaign, and play must not wait for them. */
export const inWorker: BackupRunner = async (job) => {
  // The worker is a build entry of its own, and lies beside this code in the package.
  const [result] = await once(
    new Worker(new URL("backup-worker.js", import.meta.url), { workerData: job }),
    "message",
  );
  return result;
};

/** Backs up open campaigns, and sees that only one thing at a time is done to the backups. */
export function openBackupQueue(run: BackupRunner = async (job) => runBackup(job)) {
  const inTurn = openQueue();

  /** `copy` fills a scratch file, which is checked and, given a folder, kept. */
  async function keep(
    file: OpenFile,
    job: Pick<BackupJob, "folder" | "name">,
    copy: (to: string) => unknown,
  ) {
    const { path } = file;
    const made = await withScratchFile(async (source) => {
      await copy(source);
      return run({ ...job, path, source });
    }).catch((error) => backupFailure(path, error));
    const failure = isRefusal(made) ? made : undefined;
    if (failure !== undefined && failure.refused !== file.failure?.refused) console.error(failure.refused);
    Object.assign(file, { checked: true, failure });
    return failure;
  }

  // Between commits the file is whole, so a plain copy will do.
  const copying =
    ({ path }: OpenFile) =>
    (to: string) =>
      copyFileSync(path, to, constants.COPYFILE_FICLONE);

  /** Play goes on while a long campaign is copied. If it saves during every try, it has to wait for one more. */
  const copyingQuietly = (file: OpenFile) => async (to: string) => {
    for (let tries = 0; tries < QUIET_TRIES; tries++) {
      const commits = commitsIn(file.path);
      await copyFile(file.path, to, constants.COPYFILE_FICLONE);
      if (commitsIn(file.path) === commits) return;
    }
    copying(file)(to);
  };

  /** A restore point is of the moment at which it was asked for, so the file is copied at once unless acts can wait. */
  function backUp(file: OpenFile, name?: string, holdActs?: HoldActs) {
    file.filing = recordFiling(file.path, file.campaign.store);
    const copy = name === undefined || holdActs ? copyingQuietly(file) : copying(file);
    return keep(file, { folder: file.filing.folder, name }, (to) =>
      holdActs ? holdActs(Promise.resolve(copy(to))) : copy(to),
    );
  }

  return {
    inTurn,
    backUp,
    /** Makes a backup if one is due. Otherwise a file is still read through once, in case it is damaged. */
    async backUpIfDue(file: OpenFile, interval?: number): Promise<void> {
      if (file.campaign.store.displaced() !== undefined) return;
      if (isDue(file.filing, file.campaign, interval)) await backUp(file);
      else if (!file.checked && interval === undefined) await keep(file, {}, copyingQuietly(file));
    },
    /** Keeps a campaign as it was open, before a file that another program has displaced is let go. */
    async keepDisplaced(file: OpenFile) {
      const { campaign, filing } = file;
      const how = campaign.store.displaced()?.how;
      if (how === undefined || (how === "gone" && !isDue(filing, campaign, 0))) return undefined;
      const name = how === "gone" ? undefined : "Before the file was replaced";
      return keep(file, { folder: filing.folder, name }, (to) => rescue(campaign, filing.folder, to));
    },
  };
}
