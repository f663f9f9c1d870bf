import { labelOf } from "../core/hex/layout";
import { cellsOf } from "../core/map/chunks";
import { prefixOf } from "../core/play/knowledge";
import type { SharedState } from "../core/play/state";
import type { Entry } from "./store";

/** What players get. It is handed the shared records alone, so it has nothing to leave out. */
export function playerView({ bulletin, reports, knowledge }: SharedState) {
  const { layout } = bulletin;
  const groups = Object.entries(reports).map(([id, report]) => ({
    ...report,
    id,
    hexes: Array.from(cellsOf(knowledge, prefixOf({ id })), ([hex, sighting]) => ({
      label: layout === null ? "" : labelOf(layout, hex),
      ...hex,
      ...sighting,
    })),
  }));
  return { ...bulletin, groups };
}

/** The players' journal: only what each entry told them, and no trace of entries that told them nothing. */
export function playerJournal(entries: readonly Pick<Entry, "day" | "period" | "told">[]) {
  return entries.flatMap(({ day, period, told }) => told.map(({ text }) => ({ day, period, text })));
}
