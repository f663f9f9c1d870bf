export function sumOf(amounts: readonly number[]): number;
export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number;
export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number = Number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

/** Where the limits cross, `most` wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The remainder, which is never negative: a place on a dial. */
export function wrapped(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Adds to the total that is kept under a key, which starts at nothing. */
export function addTo<Key>(totals: Map<Key, number>, key: Key, amount = 1): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
