import type { Context } from "./procedure";

/** Asks who goes without, once for each share that is lacking. `eaters` come hardiest first, as the default. */
export function goWithout<Eater extends { id: string; name: string }>(
  context: Context,
  eaters: readonly Eater[],
  short: number,
  rule: string,
): Eater[] {
  if (short >= eaters.length) return [...eaters];
  let left = eaters;
  for (let chosen = 0; chosen < short; chosen++) {
    const id = context.choose({
      purpose: "goes-without",
      title: "Who goes without",
      rule,
      joins: chosen > 0,
      options: Object.fromEntries(left.map((each) => [each.id, each.name])),
      default: left[0]?.id ?? "",
    });
    left = left.filter((each) => each.id !== id);
  }
  return eaters.filter((each) => !left.includes(each));
}
