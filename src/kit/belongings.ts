import { addTo } from "../base/numbers";

/** What a character carries, in words. */
export interface Belongings {
  items: string[];
  /** "90 credits" */
  purse?: string | undefined;
}

/** Each kind of thing once, with its number if there are several: "Rope", "Torch ×3". */
export function itemised(things: readonly { name: string; count?: number }[]): string[] {
  const counts = new Map<string, number>();
  for (const { name, count = 1 } of things) addTo(counts, name, count);
  return Array.from(counts, ([name, count]) => (count === 1 ? name : `${name} ×${count}`));
}
