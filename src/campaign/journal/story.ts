import { type Hex, sameHex } from "../../base/hex/hex";
import type { Pieces } from "../../base/pieces";
import { scenesOf } from "../../kit/reading";
import { glyphOf } from "../../kit/scene";
import { textOf } from "../../kit/steps";
import { hexLabel, siteAt } from "../../world/map/atlas";
import type { Campaign } from "../engine/campaign";
import type { LoggedEntry } from "../engine/store";
import { nightOf } from "./game-nights";
import { readBack } from "./reading-back";

const JOURNAL_PAGE = 40;
const MOST_RECALLED = 6;

interface PageQuery {
  before?: number | undefined;
  search?: string | undefined;
  story?: boolean | undefined;
}

/** A page of the GM's journal, newest first. Each entry has its game night. */
export function* journalPage({ store }: Campaign, query: PageQuery): Pieces<JournalEntry[]> {
  const entries = yield* readBack(store, { ...query, limit: JOURNAL_PAGE });
  return entries.map((entry) => ({ ...entry, night: nightOf(store.writtenAt(entry.number)).getTime() }));
}
export type JournalEntry = LoggedEntry & { night: number };

/** What an entry is remembered for in one hex: its scenes, or failing those its title. */
function memoriesOf({ number, day, title, steps }: LoggedEntry, hex: Hex) {
  const scenes = scenesOf(steps).filter(
    ({ afar, scene }) => !afar && scene.kind !== "weather" && sameHex(scene.hex ?? hex, hex),
  );
  const met = steps.flatMap(({ events }) =>
    events.flatMap(({ fact }) => (fact?.kind === "encounter" && fact.what) || []),
  );
  if (scenes.length === 0)
    return [{ entry: number, day, title: met[0] ?? title, glyph: "walking-boot" as const }];
  return scenes.map(({ scene }) => ({ entry: number, day, title: scene.title, glyph: glyphOf(scene) }));
}

/** What has truly happened in a hex, and the notes that link to it, newest first. For the GM alone. */
export function hexHistory({ game: { state }, store }: Campaign, hex: Hex) {
  const played = store.entries({ hex, limit: MOST_RECALLED }).flatMap((entry) => memoriesOf(entry, hex));
  const notes = [hexLabel(state, hex), siteAt(state, hex)?.name ?? []].flat().flatMap((name) => {
    const link = `[[${name}]]`.toLowerCase();
    return store
      .entries({ kinds: ["prep"], search: name, story: true, limit: JOURNAL_PAGE })
      .filter(({ steps }) => steps.flatMap(textOf).some((line) => line.toLowerCase().includes(link)));
  });
  const noted = [...new Map(notes.map((note) => [note.number, note])).values()].map(
    ({ number, day, title }) => ({
      entry: number,
      day,
      title: title.replace(/\[\[|\]\]/g, ""),
      glyph: "quill-ink" as const,
    }),
  );
  return [...played, ...noted].sort((a, b) => b.entry - a.entry).slice(0, MOST_RECALLED);
}
