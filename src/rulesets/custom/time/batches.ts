import { sumOf } from "../../../base/numbers";

// A supply that spoils is kept in batches by age, of which the first is today's.

export type Batches = Record<string, number[]>;

interface Larder {
  supplies: Record<string, number>;
}

/** Batches that come to what is held. Any more is new, and any less is a fair share of each, as after a split. */
export function fitted(batches: readonly number[] = [], held: number): number[] {
  const [today = 0, ...older] = batches;
  const all = sumOf(batches);
  return held >= all ? [today + held - all, ...older] : batches.map((amount) => (amount * held) / all);
}

/** Two groups' batches, added up age by age. */
export function pooledBatches(
  ours: Batches,
  theirs: Batches,
  groups: Record<"ours" | "theirs", Larder>,
): Batches {
  const pooled = Object.keys({ ...ours, ...theirs }).map((id) => {
    const sides = [
      fitted(ours[id], groups.ours.supplies[id] ?? 0),
      fitted(theirs[id], groups.theirs.supplies[id] ?? 0),
    ];
    const ages = Math.max(...sides.map(({ length }) => length));
    return [id, Array.from({ length: ages }, (_, age) => sumOf(sides.map((side) => side[age] ?? 0)))];
  });
  return Object.fromEntries(pooled);
}
