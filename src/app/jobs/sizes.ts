import { sizeOf } from "../../base/hex/layout";
import type { Campaign } from "../../campaign/engine/campaign";
import type { DayRange } from "../../campaign/journal/recap";

// Up to these sizes, work on a whole map or a whole journal is done sooner than a process is started for it.
const FEW_HEXES = 1000;
const FEW_ENTRIES = 300;
const FEW_DAYS = 21;
const FEW_PACKED_BYTES = 250_000;

export function isSmallMap({
  columns = 0,
  rows = 0,
}: {
  columns?: number | undefined;
  rows?: number | undefined;
}) {
  return columns * rows <= FEW_HEXES;
}

export function hasSmallMap({ game }: Campaign): boolean {
  return game.state.map === null || isSmallMap(sizeOf(game.state.map.layout));
}

export const hasShortJournal = ({ store }: Campaign) => store.head() <= FEW_ENTRIES;

export const isSmallEntry = ({ store }: Campaign, entry: number) =>
  store.sizeOfChanges(entry) <= FEW_PACKED_BYTES;

/** With no first day, a recap has only a week of news. */
export function isShortRecap(campaign: Campaign, { from, to = Number.POSITIVE_INFINITY }: DayRange): boolean {
  const last = Math.min(to, campaign.game.state.worldReport.day);
  return from === undefined || last - from < FEW_DAYS || hasShortJournal(campaign);
}
