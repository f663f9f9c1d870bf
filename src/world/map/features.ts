import { type Hex, hexKey, hexOfKey } from "../../base/hex/hex";
import { remembered } from "../../base/remembered";
import { isPlain } from "../../base/schemas";

/**
 * A map's features, lent to a trial. Rules change a hex's features in place, so a trial is handed a copy of each hex's as
 * it first asks for them. It then pays for the hexes that it comes near, and not for all that the map has.
 */
export interface Loan {
  /** The campaign's own, which are never changed. */
  readonly saved: Record<string, object>;
  /** The keys of the hexes that this trial has been handed. */
  readonly lent: ReadonlySet<string>;
  lend(key: string): void;
}

/** By the record that a trial has as its features. */
export const loans = new WeakMap<object, Loan>();

interface Featured<Features> {
  features: Record<string, Features>;
}

/** A hex's features, if it has any. Rules get them here, and may change them. */
export function featuresAt<Features>({ features }: Featured<Features>, hex: Hex): Features | undefined {
  const key = hexKey(hex);
  if (features[key] === undefined) return undefined;
  loans.get(features)?.lend(key);
  return features[key];
}

/** The same, but a hex that has none is given blank ones. */
export function featuresToMark<Features>(
  { features }: Featured<Features>,
  hex: Hex,
  blank: () => Features,
): Features {
  const key = hexKey(hex);
  loans.get(features)?.lend(key);
  features[key] ??= blank();
  return features[key];
}

/**
 * Makes a search of the whole map for the hexes that have some feature. Saved features cannot change, and so are searched
 * only once. That search also serves a trial, until the trial gives a hex the feature or takes it away.
 */
export function searchFor(feature: string): (state: Featured<object>) => readonly Hex[] {
  const has = (features: object | undefined) => isPlain(features) && Boolean(features[feature]);
  const search = (all: Record<string, object>) =>
    Object.keys(all)
      .filter((key) => has(all[key]))
      .map(hexOfKey);
  const searchOnce = remembered(search);
  return ({ features }) => {
    const loan = loans.get(features);
    if (loan === undefined) return Object.isFrozen(features) ? searchOnce(features) : search(features);
    const alike = [...loan.lent].every((key) => has(features[key]) === has(loan.saved[key]));
    return alike ? searchOnce(loan.saved) : search(features);
  };
}
