import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { certain, isRefusal, messageOf, type Refusal, type Result, refuse } from "../../base/result";
import { fileStem } from "../../base/words";
import type { Campaign } from "../../campaign/engine/campaign";
import { backupsIn } from "../../storage/backups";
import { clearUnfinished, createFile } from "../../storage/file";
import { identityIn } from "../../storage/glance";
import { withScratchFile } from "../../storage/scratch";
import { type BackupRunner, type HoldActs, type OpenFile, openBackupQueue } from "./backup-queue";
import { createCampaign, loadCampaign, type NewCampaign } from "./campaigns";
import { deletedCampaigns } from "./deleted-campaigns";
import { filingOf, newIdentity, recordFiling } from "./filing";
import { listFiles, listMissing } from "./listing";
import { rescue } from "./rescue";
import { recover, restoreBackup } from "./restoring";

const EXTENSION = ".wayworn";
const NO_SUCH = refuse("There is no such campaign.");

type Titled = Pick<NewCampaign, "name" | "ruleset" | "preset">;

/** The campaigns in a folder, and perhaps one file from elsewhere. Each is opened once and kept open. */
export function openCampaignFolder(folder: string, file?: string, runBackup?: BackupRunner) {
  mkdirSync(folder, { recursive: true });
  const opened = new Map<string, OpenFile>();
  const deleted = deletedCampaigns(folder);
  const queue = openBackupQueue(runBackup);
  const pathFor = (id: string) => resolve(folder, id + EXTENSION);
  const name = file === undefined ? "" : basename(file, EXTENSION);
  const outside = file === undefined || resolve(file) === pathFor(name) ? undefined : resolve(file);
  /** The id of the file that was named. The mark keeps it apart from a namesake in the folder. */
  const namedId = outside === undefined ? name : `~${name}`;

  /** Ids are only ever looked up here, so none can name a path of its own. */
  function paths(): Map<string, string> {
    const names = readdirSync(folder).filter((each) => each.endsWith(EXTENSION));
    const found = new Map(names.map((each) => [basename(each, EXTENSION), resolve(folder, each)]));
    return outside === undefined || !existsSync(outside) ? found : found.set(namedId, outside);
  }

  function keepOpen(id: string, path: string, campaign: Result<Campaign>): Result<Campaign> {
    if (!isRefusal(campaign)) opened.set(id, { path, campaign, filing: recordFiling(path, campaign.store) });
    return campaign;
  }

  function displacedRefusal(id: string): Refusal | undefined {
    const displaced = opened.get(id)?.campaign.store.displaced();
    return displaced && { refused: displaced.reason, unsaved: true };
  }

  function open(id: string): Result<Campaign> {
    const openFile = opened.get(id);
    if (openFile !== undefined) return displacedRefusal(id) ?? openFile.campaign;
    const path = id === namedId && outside !== undefined ? outside : paths().get(id);
    return path === undefined ? NO_SUCH : keepOpen(id, path, loadCampaign(path));
  }

  function closeCampaign(id: string): void {
    opened.get(id)?.campaign.store.close();
    opened.delete(id);
  }

  /** Closes a campaign without losing what a displaced file no longer holds. */
  async function release(id: string): Promise<Refusal | undefined> {
    const openFile = opened.get(id);
    const refusal = openFile && (await queue.keepDisplaced(openFile));
    if (refusal === undefined) closeCampaign(id);
    return refusal;
  }

  /** The ids of the campaigns that jobs are making. */
  const reserved = new Set<string>();
  const inUse = (id: string) => existsSync(pathFor(id)) || opened.has(id) || reserved.has(id);

  /** An id that a deleted campaign had is left for it, so that an old tab or a second click meets no stranger. */
  function freeId(title: string): string {
    const stem = fileStem(title);
    let id = stem;
    for (let copy = 2; inUse(id) || deleted.had(id); copy++) id = `${stem}-${copy}`;
    return id;
  }

  const idFor = (wanted: Titled) => freeId(wanted.name ?? `${wanted.preset ?? wanted.ruleset} example`);
  const pathToReturnTo = (id: string) => pathFor(inUse(id) ? freeId(id) : id);
  const missing = () => listMissing([...paths().values(), ...deleted.paths().values()]);

  /** The file that Reopen would open: the one at its path, or itself under another name. */
  function successorOf(id: string, { path, filing }: OpenFile): string | undefined {
    return existsSync(path)
      ? id
      : [...paths()].find(([, other]) => filingOf(other).identity === filing.identity)?.[0];
  }

  function filingFor(id: string) {
    const path = opened.has(id) ? undefined : paths().get(id);
    return path === undefined ? opened.get(id)?.filing : filingOf(path);
  }

  return {
    folder,
    namedId: file === undefined ? undefined : namedId,
    open,
    filingFor,
    /** The ids of all its campaigns, the open ones first. */
    ids: () => [...new Set([...opened.keys(), ...paths().keys()])],

    /** An open campaign whose file has gone is closed first, and so is listed wherever it now belongs. */
    async list() {
      for (const [id, { path }] of opened) if (!existsSync(path)) await queue.inTurn(() => release(id));
      return { campaigns: listFiles(paths()), deleted: listFiles(deleted.paths()), missing: missing() };
    },

    /** Where an open campaign is, for a job that is to read it. */
    played(id: string) {
      const campaign = open(id);
      return isRefusal(campaign) ? campaign : { id, path: certain(opened.get(id)).path };
    },

    /** Has a job make a campaign's file, and returns its id. A job that is stopped leaves nothing behind. */
    async make(
      wanted: Titled,
      work: (path: string) => Promise<Refusal | undefined>,
    ): Promise<Result<string>> {
      const id = idFor(wanted);
      reserved.add(id);
      const refusal = await work(pathFor(id)).finally(() => reserved.delete(id));
      if (refusal !== undefined) clearUnfinished(pathFor(id));
      return refusal ?? id;
    },

    /** Returns the new campaign's id. */
    create(wanted: NewCampaign): Result<string> {
      const id = idFor(wanted);
      const campaign = keepOpen(id, pathFor(id), createCampaign(pathFor(id), wanted));
      return isRefusal(campaign) ? campaign : id;
    },

    /** A campaign that is gone already stays so. */
    remove: (id: string) =>
      queue.inTurn(async () => {
        if (id === namedId && outside !== undefined)
          return refuse("Only a campaign in Wayworn's own folder can be deleted here.");
        const refusal = await release(id);
        const path = paths().get(id);
        return refusal ?? (path === undefined ? undefined : deleted.put(path));
      }),

    bringBack: (id: string) => deleted.takeOut(id, pathToReturnTo),

    recover: (id: string) =>
      queue.inTurn(() => {
        const lost = missing().find((each) => each.id === id);
        if (lost === undefined) return undefined;
        // Format 1 kept a folder for each name that a file had had, so its identity may be in use.
        const taken = [...paths().values()].some((path) => identityIn(path) === lost.identity);
        return recover(
          { ...lost, identity: taken ? newIdentity() : lost.identity },
          pathToReturnTo(lost.stem),
        );
      }),

    /** These are found even for a campaign that will not open. */
    backups(id: string) {
      const filing = filingFor(id);
      return displacedRefusal(id) ?? (filing === undefined ? NO_SUCH : backupsIn(filing.folder));
    },

    /** With a name it is a restore point. */
    backUp: (id: string, name?: string, holdActs?: HoldActs) =>
      queue.inTurn(() => {
        const campaign = open(id);
        return isRefusal(campaign) ? campaign : queue.backUp(certain(opened.get(id)), name, holdActs);
      }),

    /** Makes the backups that are due. One that fails does not stop play, and is kept for `troubleOf`. */
    backUpAllDue: () =>
      queue.inTurn(async () => {
        for (const openFile of opened.values()) await queue.backUpIfDue(openFile);
      }),

    restore: (id: string, backup: string) =>
      queue.inTurn(() => {
        const path = paths().get(id);
        return (
          displacedRefusal(id) ??
          (path === undefined ? NO_SUCH : restoreBackup(path, backup, () => closeCampaign(id)))
        );
      }),

    /** What the GM must be told about an open campaign's file. */
    troubleOf(id: string) {
      const openFile = opened.get(id);
      const displaced = openFile?.campaign.store.displaced();
      return {
        displaced: openFile &&
          displaced && { ...displaced, reopens: successorOf(id, openFile) !== undefined },
        backup: openFile?.failure,
      };
    },

    /** Gives up a displaced file for the one that is there now, and returns its id. */
    reopen: (id: string) =>
      queue.inTurn(async (): Promise<Result<string>> => {
        const openFile = opened.get(id);
        const next = openFile === undefined ? id : successorOf(id, openFile);
        if (next === undefined) return refuse("The file is not in Wayworn's folder any more. Save a copy.");
        return (await release(id)) ?? next;
      }),

    /** Saves a displaced campaign, as it was open, to a new file. Returns that file's id. */
    saveCopy: (id: string) =>
      queue.inTurn(async (): Promise<Result<string>> => {
        const openFile = opened.get(id);
        if (openFile === undefined)
          return refuse("That campaign is no longer open. Look for it on the start page.");
        // If the file was only renamed, its backups and its link stay with it.
        const successor = paths().get(successorOf(id, openFile) ?? "");
        if (successor !== undefined && successor !== openFile.path) recordFiling(successor);
        const copy = freeId(openFile.campaign.game.state.settings.name);
        const refusal = await withScratchFile(async (scratch) => {
          await rescue(openFile.campaign, openFile.filing.folder, scratch);
          return createFile(pathFor(copy), (partial) => copyFileSync(scratch, partial));
        }).catch((error) => refuse(`Could not save a copy: ${messageOf(error)}.`));
        if (refusal === undefined) closeCampaign(id);
        return refusal ?? copy;
      }),

    close: () =>
      queue.inTurn(async () => {
        for (const [id, openFile] of opened) {
          await queue.backUpIfDue(openFile, 0);
          await queue.keepDisplaced(openFile);
          closeCampaign(id);
        }
      }),
  };
}
export type CampaignFolder = ReturnType<typeof openCampaignFolder>;
