export function sumOf(amounts: readonly number[]): number;
export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number;
export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number = Number): number {
  let sum = 0;
  for (const item of items) sum += amountOf(item);
  return sum;
}

/** The sum of a record's values. */
export function totalOf(amounts: Readonly<Record<string, number>>): number {
  let total = 0;
  for (const key in amounts) total += amounts[key] ?? 0;
  return total;
}

/** The item with the greatest measure, and of those the first. */
export function highest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  if (items.length < 2) return items[0];
  let best: Item | undefined;
  let most = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const amount = measure(item);
    if (best !== undefined && amount <= most) continue;
    best = item;
    most = amount;
  }
  return best;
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
