import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import envPaths from "env-paths";
import type { Campaign } from "../campaign/campaign";
import { settingsSchema } from "../core/play/state";
import { bulletinSchema } from "../core/play/summary";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { openStore } from "../storage/file";
import { createCampaign, loadCampaign, type NewCampaign } from "./campaigns";

const EXTENSION = ".wayworn";

export function dataFolder(): string {
  return process.env.WAYWORN_HOME ?? envPaths("wayworn", { suffix: "" }).data;
}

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
  const written = [path, `${path}-wal`].map((file) => statSync(file, { throwIfNoEntry: false }));
  const touched = Math.max(...written.map((file) => (file?.size ? file.mtimeMs : 0)));
  const unread = { id, path, name: id, ruleset: "", date: "", touched };
  const store = openStore(path);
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

  return {
    folder,
    namedId: file === undefined ? undefined : namedId,
    open,
    paths,
    pathOf: (id: string) => (id === namedId ? outside : undefined) ?? join(folder, id + EXTENSION),
    list: () => Array.from(paths(), ([id, path]) => peek(id, path)).sort((a, b) => b.touched - a.touched),

    /** Returns the new campaign's id. */
    create(wanted: NewCampaign): Result<string> {
      const words = (wanted.name ?? `${wanted.ruleset} example`).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [
        "campaign",
      ];
      const stem = [...words.join("-")].slice(0, 40).join("");
      let id = stem;
      for (let copy = 2; existsSync(pathFor(id)); copy++) id = `${stem}-${copy}`;
      const campaign = createCampaign(pathFor(id), wanted);
      if (isRefusal(campaign)) return campaign;
      opened.set(id, campaign);
      return id;
    },

    close() {
      for (const campaign of opened.values()) campaign.store.close();
      opened.clear();
    },
  };
}
export type Shelf = ReturnType<typeof openShelf>;
