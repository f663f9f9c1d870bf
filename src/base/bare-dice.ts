const DICE = String.raw`\d{0,2}d\d{1,3}(?: ?[+x×-] ?\d{1,4})?`;
/** Dice before one of these words are for the GM to roll later, as in "1d6 fire damage" or "1d6 on the next table". */
const LATER = String.raw`(?:\p{L}+ )?(?:damage|dmg)|hp|hd|hit|on|to|or|and|per|each|vs|if|for|against|table|rolls?|checks?`;
const LEADS = "rolls?|deals?|does|takes?|bites?|claws?|damage|dmg|hp|hd";
const COUNT = new RegExp(
  [
    // Whatever is in square brackets is a call already.
    String.raw`\[[^\]]*\]`,
    String.raw`(?<!\b(?:${LEADS}) )\((?<alone>${DICE})\)`,
    // Anything else in round brackets is most often a stat line.
    String.raw`\([^()]*\)`,
    String.raw`(?<![\p{L}\p{N}])(?<!\b(?:${LEADS}):? )(?<counting>${DICE})(?= (?!(?:${LATER})\b)\p{L})`,
  ].join("|"),
  "giu",
);

/** Puts brackets round the dice that count something, as in "2d6 dogs" and "Dogs (2d6)", so that they are rolled. */
export function withCountsBracketed(text: string): string {
  return text.replace(COUNT, (whole, alone?: string, counting?: string) => {
    if (alone !== undefined) return `([${alone}])`;
    return counting === undefined ? whole : `[${counting}]`;
  });
}

const MEASURES =
  /^ ?(?:gp|sp|cp|gold|silver|copper|coins?|credits?|rations?|gems?|minutes?|hours?|days?|weeks?|turns?|rounds?|feet|ft|yards?|miles?)\b/i;

/** Whether a row opens by counting something that is met, and not money, time or distance. */
export function countsCreatures(text: string): boolean {
  const [, after] = /^(?:[^[.]{0,30}\()?\[\d*d\d[^\]]*\](.*)/is.exec(withCountsBracketed(text.trim())) ?? [];
  return after !== undefined && !MEASURES.test(after);
}
