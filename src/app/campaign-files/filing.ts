import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { z } from "zod";
import type { Store } from "../../campaign/engine/store";
import { backupsIn } from "../../storage/backups";
import { beganInFormat1 } from "../../storage/format-2/identity";
import { aboutFile, begunIn, identityIn, identitySchema } from "../../storage/glance";
import { namesIn, readJson, realPath, writeWhole } from "../../storage/whole-file";
import { hashOf } from "../hash";
import { dataFolder } from "./data-folder";

// Backups and the players' link belong to a campaign's identity, which is in its file. A card in each folder of
// backups says whose they are and where that file was last seen. That is how a copy is told from a file that has
// moved, and how a file that is damaged or gone finds its backups.
const CARD = "campaign.json";
const cardSchema = z.object({
  identity: identitySchema,
  name: z.string(),
  begun: z.string().optional(),
  place: z.string(),
  seen: z.number(),
});
type Card = z.infer<typeof cardSchema> & { folder: string };

export interface Filing {
  identity: string;
  /** The folder of its backups. */
  folder: string;
  /** The file of its players' link. */
  link: string;
}

const stemOf = (path: string) => basename(path, ".wayworn").slice(0, 60);
const backupsFolder = () => join(dataFolder(), "backups");
export const linksFolder = () => join(dataFolder(), "player-links");

export function newIdentity(): string {
  return randomBytes(8).toString("hex");
}

/** A place inside the data folder is relative, so that it holds when the folder moves. */
function placeOf(path: string): string {
  const inside = relative(realPath(dataFolder()), realPath(path));
  return inside.startsWith("..") || isAbsolute(inside) ? realPath(path) : inside;
}

const pathAt = (place: string) => resolve(dataFolder(), place);

/** A file there that cannot say who it is gets the benefit of the doubt. */
function stillThere({ identity, place }: Card): boolean {
  return existsSync(pathAt(place)) && (identityIn(pathAt(place)) ?? identity) === identity;
}

/** Format 1 filed backups by the campaign's path, with no card. They are ordinary files, and say whose they are. */
function format1Folder(folder: string) {
  const { list, fileOf } = backupsIn(folder);
  const readable = list()
    .map(fileOf)
    .find((file) => identityIn(file) !== undefined);
  return {
    folder,
    stem: basename(folder).replace(/-[0-9a-f]{8}$/, ""),
    identity: readable && identityIn(readable),
    name: readable && aboutFile(readable)?.name,
  };
}

/** All the folders of backups, as they are now. */
export function readFilings() {
  const folders = namesIn(backupsFolder()).map((name) => join(backupsFolder(), name));
  const cards = folders
    .flatMap((folder) => {
      const card = readJson(cardSchema, join(folder, CARD));
      return card === undefined ? [] : { ...card, folder };
    })
    .sort((a, b) => b.seen - a.seen);
  const uncarded = folders
    .filter((folder) => !cards.some((card) => card.folder === folder))
    .map(format1Folder);

  /** The folder for this very path, or else one that was left behind by a move or a new name. */
  function leftByFormat1(path: string, identity: string | undefined) {
    const tagged = `${stemOf(path)}-${hashOf(resolve(path)).slice(0, 8)}`;
    const atPath = uncarded.find(({ folder }) => basename(folder) === tagged);
    if (identity === undefined || (atPath !== undefined && (atPath.identity ?? identity) === identity))
      return atPath;
    const its = uncarded.filter((each) => each.identity === identity);
    const hasFile = (stem: string) =>
      [dirname(path), dataFolder()].some((folder) => existsSync(join(folder, `${stem}.wayworn`)));
    return its.find(({ stem }) => stem === stemOf(path)) ?? its.find(({ stem }) => !hasFile(stem));
  }

  function filingOf(path: string): Filing {
    const place = placeOf(path);
    // Where a file was last seen there may now be a symbolic link to it.
    const isHere = (card: Card) => placeOf(pathAt(card.place)) === place;
    const claimed =
      identityIn(path) ??
      cards.find(isHere)?.identity ??
      leftByFormat1(path, undefined)?.identity ??
      hashOf(place).slice(0, 16);
    const heldElsewhere = (wanted: string) =>
      cards.some((card) => card.identity === wanted && !isHere(card) && stillThere(card));
    // While the original is still in its place, this is a copy. Put over a version of itself, it carries that on.
    // Anywhere else it is a campaign of its own.
    const replaced = () => cards.find((card) => isHere(card) && card.begun === begunIn(path));
    let identity = heldElsewhere(claimed) ? (replaced()?.identity ?? claimed) : claimed;
    while (heldElsewhere(identity)) identity = hashOf(identity + place).slice(0, 16);

    const card = cards.find((each) => each.identity === identity);
    const format1Link = join(linksFolder(), hashOf(resolve(path)));
    const keepsOldLink = card === undefined && beganInFormat1(claimed) && existsSync(format1Link);
    return {
      identity,
      folder:
        card?.folder ??
        leftByFormat1(path, claimed)?.folder ??
        join(backupsFolder(), `${stemOf(path)}-${identity}`),
      link: keepsOldLink ? format1Link : join(linksFolder(), identity),
    };
  }

  return {
    filingOf,
    /** The folders whose campaign is no longer where it was last seen, with the name of the file that it had. */
    strays: () => [
      ...cards
        .filter((card) => !stillThere(card))
        .map(({ folder, identity, name, place }) => ({ folder, identity, name, stem: stemOf(place) })),
      ...uncarded.flatMap(({ identity, name, ...rest }) =>
        identity && name ? { ...rest, identity, name } : [],
      ),
    ],
  };
}

/** Where a file's backups and link are. This only looks. */
export function filingOf(path: string): Filing {
  return readFilings().filingOf(path);
}

/** Records that the campaign of some backups is now at `path`. */
export function writeCard({ identity, folder }: Omit<Filing, "link">, path: string): void {
  const had = readJson(cardSchema, join(folder, CARD));
  const card = {
    identity,
    name: aboutFile(path)?.name ?? had?.name ?? stemOf(path),
    begun: begunIn(path) ?? had?.begun,
    place: placeOf(path),
    seen: Date.now(),
  };
  mkdirSync(folder, { recursive: true });
  writeWhole(join(folder, CARD), JSON.stringify(card));
}

/** Records where a campaign is, and gives a copy its own identity. The caller holds its lock. */
export function recordFiling(path: string, store?: Store): Filing {
  const filing = filingOf(path);
  const link = join(linksFolder(), filing.identity);
  // If the file is read-only this is refused, and the same identity is worked out again next time.
  if (identityIn(path) !== filing.identity) store?.keepIdentity(filing.identity);
  try {
    writeCard(filing, path);
    if (filing.link !== link) renameSync(filing.link, link);
    return { ...filing, link };
  } catch {
    // A data folder that takes no card must not stop play. The next backup fails too, and says why.
    return filing;
  }
}
