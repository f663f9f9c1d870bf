import { quoted } from "../../base/words";
import { asMap } from "../imported";
import { linesOfText, textOf } from "../page";
import { FIT, type Reader } from "../readings";
import { unclosedQuote } from "../sheets";
import { leftOut } from "../warnings";
import { describeColumns, findColumns } from "./columns";
import { tableOfEntries } from "./entry";
import { mapOfKey } from "./map-of-key";
import { readProse } from "./prose";

/** Sheets or tables under the same headings are one key, since a long one is often cut up by region. */
const inColumns: Reader = ({ file, text, grids }, options) => {
  const found = grids.map((page) => ({ page, ...findColumns(page) })).sort((a, b) => b.fit - a.fit);
  const [best] = found;
  if (best === undefined || (best.fit === FIT.asked && options.as !== "key")) return [];
  const { page, headings, roles, fit } = best;
  const read = () => {
    if (page.unclosed !== undefined) return unclosedQuote(page.unclosed);
    const isHeadings = (cells: readonly string[]) =>
      cells.join().toLowerCase() === headings.join().toLowerCase();
    const parts = found.filter((each) => each === best || (headings.length > 0 && isHeadings(each.headings)));
    const left = leftOut();
    const rows = parts.flatMap(({ page: { sheet, unit, lines }, start }) =>
      lines.flatMap((line, at) => {
        const place = sheet && parts.length > 1 ? `${line.place} of ${sheet}` : line.place;
        if (isHeadings(line.cells)) return [];
        if (at < start) left.add(`${unit}(s) above the key`, place, textOf(line));
        return at < start ? [] : { place, cells: line.cells };
      }),
    );
    for (const other of found)
      if (other.page.sheet && !parts.includes(other)) left.add("other sheet(s)", quoted(other.page.sheet));
    const own = new Set(parts.flatMap((each) => each.page.lines.map(({ place }) => place)));
    for (const line of page.unit === "line" ? linesOfText(text) : [])
      if (!own.has(line.place)) left.add("line(s) outside the key's table", line.place, textOf(line));
    const columns = describeColumns(headings, roles, rows);
    return asMap(mapOfKey({ file, unit: page.unit, columns, rows, warnings: left.warnings() }, options));
  };
  return [{ id: "key", kind: "key", title: "A hex key in columns", fit, read }];
};

const inProse: Reader = ({ text, file }, options) => {
  const guessed = /\.[ct]sv$/i.test(file) ? undefined : readProse(text, false);
  const prose = guessed ?? (options.as === "key" ? readProse(text, true) : undefined);
  if (prose === undefined) return [];
  const read = () => {
    const left = leftOut();
    for (const { place, text } of prose.outside) left.add("line(s) under no hex", place, text);
    const table = tableOfEntries(prose.entries);
    return asMap(mapOfKey({ file, unit: "line", ...table, warnings: left.warnings() }, options));
  };
  return [{ id: "prose", kind: "key", title: "A hex key in prose", fit: guessed?.fit ?? FIT.asked, read }];
};

export const keyReadings: Reader = (source, options) => {
  const [columns, prose] = [inColumns(source, options), inProse(source, options)];
  // Of two that fit as well, columns win, unless they are only the GM's say-so.
  return columns[0]?.fit ? [...columns, ...prose] : [...prose, ...columns];
};
