import { current } from "immer";
import type { Context } from "../../kit/ruleset";
import { isAsMade } from "../../kit/stocking/folk";
import { type Land, type Stocker, stockerOf } from "../../kit/stocking/stocker";
import type { Gazetteer } from "../../world/gazetteer/records";
import type { State } from "../../world/state";
import { followRenamings } from "./rewriting";

// Stocking reads the whole map, which is slow in a draft. So it works on a copy, and what differs is written back.

const WRITTEN = ["ground", "sites", "features", "stocked", "people", "factions", "rumours"] as const;

function gazetteerOf({ people, factions, rumours, events, bands }: State): Gazetteer {
  return { people: { ...people }, factions: { ...factions }, rumours: { ...rumours }, events, bands };
}

/** Runs some stocking on a campaign. The same campaign and the same `seed` give the same result. */
export function restock<Value>(context: Context, seed: string, work: (stocker: Stocker) => Value): Value {
  const { state } = context;
  const before = current(state);
  const land: Land = {
    ...gazetteerOf(before),
    map: before.map,
    ground: { ...before.ground },
    sites: { ...before.sites },
    features: { ...before.features },
    stocked: { ...before.stocked },
  };
  const stocker = stockerOf(
    context,
    land,
    `${before.settings.seed}/${Object.keys(land.sites).length}/${seed}`,
  );
  const value = work(stocker);
  for (const kind of WRITTEN) {
    const [was, now, draft]: Record<string, unknown>[] = [before[kind], land[kind], state[kind]];
    for (const id of Object.keys({ ...was, ...now })) {
      if (draft === undefined || was?.[id] === now?.[id]) continue;
      if (now?.[id] === undefined) delete draft[id];
      else draft[id] = now[id];
    }
  }
  if (stocker.renamed.size > 0) followRenamings(state, stocker.renamed);
  return value;
}

/** The gazetteer without what came with the present map, unless the GM has changed it or the players know of it. */
export function gazetteerKept(state: State): Gazetteer {
  const kept = gazetteerOf(state);
  for (const made of Object.values(state.stocked).flatMap(({ made }) => made))
    if (isAsMade(state, made)) delete kept[made.among][made.id];
  const known = (id: string | null) => (id !== null && id in kept.factions ? id : null);
  const each = <Entry>(records: Record<string, Entry>, change: (entry: Entry) => Partial<Entry>) =>
    Object.fromEntries(Object.entries(records).map(([id, entry]) => [id, { ...entry, ...change(entry) }]));
  return {
    people: each(kept.people, ({ faction }) => ({ hex: null, faction: known(faction) })),
    factions: each(kept.factions, ({ rival }) => ({ seat: null, rival: known(rival) })),
    rumours: each(kept.rumours, () => ({ hex: null, toldAt: null })),
    events: each(kept.events, () => ({ hex: null })),
    bands: {},
  };
}
