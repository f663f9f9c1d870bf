/** Dice as they are called for at a table: "d20", "the best of 2d20". */
export function spoken(notation: string): string {
  return notation
    .replace(/(\d+d\d+)k([hl])1\b/g, (_, dice, keep) => `the ${keep === "h" ? "best" : "worst"} of ${dice}`)
    .replace(/\b1d/g, "d");
}
