import { sizeOf } from "../../base/hex/layout";
import type { Campaign } from "../../campaign/engine/campaign";

// Up to these sizes, work on a whole map or a whole journal is done sooner than a process is started for it.
const FEW_HEXES = 1000;
const FEW_ENTRIES = 300;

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
