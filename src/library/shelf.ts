import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Campaign } from "../campaign/campaign";
import { settingsSchema } from "../core/play/state";
import { bulletinSchema } from "../core/play/summary";
import { isRefusal, type Refusal, type Result, refuse } from "../core/refusal";
import { fileStem } from "../core/words";
import { openStore } from "../storage/file";
import { backUpIfDue, backupsFor } from "./backups";
import { openBin } from "./bin";
import { copyCampaign } from "./campaign-file";
import { createCampaign, loadCampaign, type NewCampaign } from "./campaigns";

const EXTENSION = ".wayworn";

export interface Shelved {
  id: string;
  path: string;
  name: string;
  ruleset: string;
  date: string;
  /** When it was last played, in milliseconds. */
  touched: number;
  /** Why it cannot be opened. */
  fault?: string;
}

function peek(id: string, path: string): Shelved {
  const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const unread = { id, path, name: id, ruleset: "", date: "", touched };
  const store = openStore(path, { readOnly: true });
  if (isRefusal(store)) return { ...unread, fault: store.refused };
  try {
    const { name, ruleset } = settingsSchema.parse(store.record("settings"));
    return { ...unread, name, ruleset, date: bulletinSchema.parse(store.record("bulletin")).date };
  } catch {
    return { ...unread, fault: `${path} is damaged.` };
  } finally {
    store.close();
  }
}

/** The campaigns in a folder, and perhaps one file from elsewhere. Each is opened once and kept open. */
export function openShelf(folder: string, file?: string) {
  mkdirSync(folder, { recursive: true });
  const opened = new Map<string, Campaign>();
  const pathFor = (id: string) => resolve(folder, id + EXTENSION);
  const name = file === undefined ? "" : basename(file, EXTENSION);
  const outside = file === undefined || resolve(file) === pathFor(name) ? undefined : resolve(file);
  /** The id of the file that was named. The mark keeps it apart from a namesake in the folder. */
  const namedId = outside === undefined ? name : `~${name}`;

  /** Ids are only ever looked up here, so none can name a path of its own. */
  function paths(): Map<string, string> {
    const names = readdirSync(folder).filter((each) => each.endsWith(EXTENSION));
    const found = new Map(names.map((each) => [basename(each, EXTENSION), join(folder, each)]));
    return outside === undefined ? found : found.set(namedId, outside);
  }

  function open(id: string): Result<Campaign> {
    const path = opened.has(id) ? undefined : paths().get(id);
    const campaign = path === undefined ? opened.get(id) : loadCampaign(path);
    if (campaign === undefined) return refuse("There is no such campaign.");
    if (!isRefusal(campaign)) opened.set(id, campaign);
    return campaign;
  }

  /** Backups are filed by path, so a path that has some still belongs to the campaign that was deleted from it. */
  const taken = (id: string) => existsSync(pathFor(id)) || backupsFor(pathFor(id)).list().length > 0;

  function freeId(title: string): string {
    const stem = fileStem(title);
    let id = stem;
    for (let copy = 2; taken(id); copy++) id = `${stem}-${copy}`;
    return id;
  }

  const pathOf = (id: string) => (id === namedId ? outside : undefined) ?? join(folder, id + EXTENSION);
  const listed = (found: Map<string, string>) =>
    Array.from(found, ([id, path]) => peek(id, path)).sort((a, b) => b.touched - a.touched);
  const bin = openBin(folder);

  /** A backup that fails must not stop play, so it is only reported. */
  function backUp(interval?: number): void {
    for (const [id, campaign] of opened) {
      const refusal = backUpIfDue(pathOf(id), campaign, interval);
      if (refusal !== undefined) console.error(refusal.refused);
    }
  }

  function putDown(id: string): void {
    opened.get(id)?.store.close();
    opened.delete(id);
  }

  return {
    folder,
    namedId: file === undefined ? undefined : namedId,
    open,
    paths,
    pathOf,
    backUp,
    putDown,
    list: () => listed(paths()),
    deleted: () => listed(bin.paths()),
    bringBack: (id: string) =>
      bin.takeOut(id, (old) => pathFor(existsSync(pathFor(old)) ? freeId(old) : old)),

    remove(id: string): Refusal | undefined {
      const path = paths().get(id);
      if (path === undefined || path === outside)
        return refuse("Only a campaign in Wayworn's own folder can be deleted here.");
      putDown(id);
      return bin.put(path);
    },

    /** Returns the new campaign's id. */
    create(wanted: NewCampaign): Result<string> {
      const id = freeId(wanted.name ?? `${wanted.ruleset} example`);
      const campaign = createCampaign(pathFor(id), wanted);
      if (isRefusal(campaign)) return campaign;
      opened.set(id, campaign);
      return id;
    },

    /** Puts a copy of a campaign on the shelf, and returns its id. */
    add(source: Campaign): Result<string> {
      const id = freeId(source.game.state.settings.name);
      const copied = copyCampaign(source, pathFor(id));
      return isRefusal(copied) ? copied : id;
    },

    close() {
      backUp(0);
      for (const id of [...opened.keys()]) putDown(id);
    },
  };
}
export type Shelf = ReturnType<typeof openShelf>;
