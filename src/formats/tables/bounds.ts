const WHOLE = /^\d+$/;

/** A column of weights, or one of upper bounds beside the lower, becomes one column of ranges. */
export function withRanges(rows: readonly string[][]): readonly string[][] {
  const numbered = rows.filter(([first = ""]) => WHOLE.test(first));
  const heading =
    rows.slice(0, Math.max(rows.indexOf(numbered[0] ?? []), 0)).findLast((row) => row.some(Boolean)) ?? [];
  if (/^weights?$/i.test(heading[0] ?? "")) {
    let highest = 0;
    return rows.map((row) => {
      const weight = WHOLE.test(row[0] ?? "") ? Number(row[0]) : 0;
      highest += weight;
      return weight > 0
        ? row.with(0, `${highest - weight + 1}-${highest}`)
        : WHOLE.test(row[0] ?? "")
          ? []
          : row;
    });
  }
  const meets = numbered.every(
    ([low, high = "", result], at) =>
      WHOLE.test(high) && result && (at === 0 || Number(low) === Number(numbered[at - 1]?.[1]) + 1),
  );
  const named = /^(max|maximum|to|high|upper)$/i.test(heading[1] ?? "");
  if (numbered.length < 2 || !(named || meets)) return rows;
  return rows.map(([low = "", high = "", ...rest]) => [
    WHOLE.test(low) && WHOLE.test(high) ? `${low}-${high}` : low,
    ...rest,
  ]);
}
