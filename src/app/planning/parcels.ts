import { randomUUID } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { keepLatest, remembered } from "../../base/remembered";
import type { Batch } from "../../planner/counts";
import type { State } from "../../world/state";

// A stocked map runs to megabytes, and one question may send a worker hundreds of batches on it. So each record of the
// country is written out once, and read once by each worker.

/** A saved record, which is never changed in place, on its way to a worker. */
interface Parcel {
  id: string;
  bytes: Uint8Array;
}

const parcelOf = remembered((record: object): Parcel => ({ id: randomUUID(), bytes: serialize(record) }));

export function packed({ scenario, ...batch }: Batch) {
  const { ground, sites, features, knowledge, houseRules, ...state } = scenario.state;
  const parcels = {
    ground: parcelOf(ground),
    sites: parcelOf(sites),
    features: parcelOf(features),
    knowledge: parcelOf(knowledge),
    houseRules: parcelOf(houseRules),
  };
  return { ...batch, scenario: { ...scenario, state }, parcels };
}
export type PackedBatch = ReturnType<typeof packed>;

/** The GM's view of a country and the players' may be asked about side by side. */
const MOST_KEPT = 2;

/** Opens parcels of one kind, and keeps what the latest held. */
function opener<Contents>(): (parcel: Parcel) => Contents {
  const kept = new Map<string, Contents>();
  return ({ id, bytes }) => {
    const contents: Contents = kept.get(id) ?? Object.freeze(deserialize(bytes));
    kept.set(id, contents);
    keepLatest(kept, MOST_KEPT);
    return contents;
  };
}

const open = {
  ground: opener<State["ground"]>(),
  sites: opener<State["sites"]>(),
  features: opener<State["features"]>(),
  knowledge: opener<State["knowledge"]>(),
  houseRules: opener<State["houseRules"]>(),
};

export function unpacked({ scenario, parcels, ...batch }: PackedBatch): Batch {
  const state = {
    ...scenario.state,
    ground: open.ground(parcels.ground),
    sites: open.sites(parcels.sites),
    features: open.features(parcels.features),
    knowledge: open.knowledge(parcels.knowledge),
    houseRules: open.houseRules(parcels.houseRules),
  };
  return { ...batch, scenario: { ...scenario, state } };
}
