import { asWritten, axesOf, type Cell, cornersAround, isShifted, type Layout } from "./layout";

/** How a map's hex numbers are written, and the column and row in the label of its first hex. */
export interface Numbers {
  numbering?: Layout["numbering"];
  rowFirst?: boolean | undefined;
  firstColumn?: number | undefined;
  firstRow?: number | undefined;
}

export function numbersOf(layout: Layout) {
  const { numbering = "joined", rowFirst = false } = layout;
  const { column, row } = asWritten(layout, layout.first);
  return { numbering, rowFirst, firstColumn: column, firstRow: row };
}

const isOdd = (value: number) => value % 2 !== 0;

/** The same hexes under other numbers. Whatever is not given stays as it is. */
export function renumbered(layout: Layout, wanted: Numbers): Layout {
  const now = numbersOf(layout);
  const { numbering = now.numbering, rowFirst = now.rowFirst } = wanted;
  const first = { column: wanted.firstColumn ?? now.firstColumn, row: wanted.firstRow ?? now.firstRow };
  const { line, along } = axesOf(layout);
  const firstIsShifted = isShifted(layout, layout.first[line]);
  const { shiftedAreOdd: _, ...rest } = layout;
  const result: Layout = {
    ...rest,
    numbering,
    rowFirst,
    // The same hexes stay shifted, though their lines' numbers may go from odd to even.
    shifted: isOdd(first[line]) === firstIsShifted ? "odd" : "even",
  };
  if (numbering === "alternating") {
    result.shiftedAreOdd = isOdd(first[along]) === firstIsShifted;
    first[along] = (first[along] - asWritten(result, { ...first, [along]: 0 })[along]) / 2;
  }
  for (const corner of ["origin", "first", "last"] as const) {
    result[corner] = {
      column: layout[corner].column + first.column - layout.first.column,
      row: layout[corner].row + first.row - layout.first.row,
    };
  }
  return result;
}

/** Fewer hexes than this may fall on a chequer pattern by chance. */
const FEWEST_TO_TELL = 5;

/** Whether lettered labels, as `readCellLabel` reads them, take even and odd numbers in turn. */
export function alternates(labels: readonly Cell[]): boolean {
  const kinds = (of: (label: Cell) => unknown) => new Set(labels.map(of)).size;
  return (
    kinds(({ column, row }) => `${column},${row}`) >= FEWEST_TO_TELL &&
    kinds(({ column }) => isOdd(column)) === 2 &&
    kinds(({ column, row }) => isOdd(column + row)) === 1
  );
}

/** The smallest layout that holds some alternating labels. They settle the stagger themselves. */
export function alternatingLayout(labels: readonly Cell[], orientation: Layout["orientation"]): Layout {
  const [least, most] = cornersAround(labels);
  const shiftedAreOdd = !isOdd(least.row);
  const oddLinesShifted = labels.some(({ column, row }) => isOdd(column) === isOdd(row - least.row));
  const { line, along } = axesOf({ orientation });
  const cell = ({ column, row }: Cell): Cell => ({
    column,
    row,
    [line]: column,
    [along]: Math.ceil((row - Number(shiftedAreOdd)) / 2) + 0,
  });
  return {
    orientation,
    shifted: oddLinesShifted ? "odd" : "even",
    origin: cell(least),
    first: cell(least),
    last: cell(most),
    numbering: "alternating",
    shiftedAreOdd,
  };
}
