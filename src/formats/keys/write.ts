import type { Chart, ChartHex } from "../chart";
import { BYTE_ORDER_MARK, csvRows } from "../sheets";
import { FIELD_TITLES, factsOf, PLAIN_FIELDS } from "./facts";
import { writeStamp } from "./stamp";

/** The order of the columns. Those added since the first release come last. */
const GM_FIELDS = [...PLAIN_FIELDS.filter((field) => field !== "rumours"), "rumours"];
/** The players' key has no column for what they cannot know. */
const PLAYERS_FIELDS = ["terrain", "name", "seen"];

/** A spreadsheet would make 3 of 03.00 and 1.1 of 01.10. All that it takes from 0102 is a zero. */
const safeLabel = (label: string) => (/^(\d{4}|[A-Z]{1,2}\d+)$/.test(label) ? label : `Hex ${label}`);

/** A row for every hex, under headings that an import reads back. It is written a part of the map at a time. */
export function* writeKey(parts: Iterable<Chart>, forPlayers: boolean): Generator<string> {
  let headed = false;
  for (const part of parts) {
    const [headings = [], ...rows] = rowsOf(part, forPlayers);
    if (!headed) yield BYTE_ORDER_MARK + csvRows([headings]);
    if (rows.length > 0) yield csvRows(rows, part.numbers ? 1 : 0);
    headed = true;
  }
}

function rowsOf({ hexes, terrains, numbers }: Chart, forPlayers: boolean): string[][] {
  const fields = forPlayers ? PLAYERS_FIELDS : GM_FIELDS;
  const headings = fields.map((field) => FIELD_TITLES[field] ?? field);
  const cells = (hex: ChartHex) => {
    const facts = factsOf(hex, hex.site);
    const shown: typeof facts = {
      ...facts,
      terrain: terrains[hex.terrain]?.name ?? "",
      name: hex.site?.name ?? "",
    };
    return [...fields.map((field) => shown[field] ?? ""), ...(forPlayers ? [] : [writeStamp(facts)])];
  };
  // With no numbers a hex is known only by its site, so the key is a list of those.
  if (!numbers) return [headings, ...hexes.filter(({ site }) => site !== undefined).map(cells)];
  return [
    ["Hex", ...headings, ...(forPlayers ? [] : ["Wayworn's stamp (leave as it is)"])],
    ...hexes.map((hex) => [safeLabel(hex.label), ...cells(hex)]),
  ];
}
