import { LONGEST_NAME } from "../../base/fields";
import { glyphSchema } from "../../base/glyphs";
import { hexKey } from "../../base/hex/hex";
import { type Layout, labelOf } from "../../base/hex/layout";
import { isRefusal, type Result, refuse } from "../../base/result";
import { idFrom, quoted, sameName } from "../../base/words";
import type { ImportedHex, ImportedMap } from "../imported-map";
import { readTerrainWords } from "../terrain-words";
import { leftOut, some } from "../warnings";
import { locates } from "./columns";
import type { Features } from "./features";
import { placeRows } from "./placing";
import { headsNotes, ROLES, type Role, yesOrNo } from "./roles";
import type { KeyColumn, KeyOptions, KeyTable } from "./table";

const NOTHING = /^(unnamed|untitled|none|n\/a|null|-+|—|–)$/i;

function corrected(columns: KeyColumn[], chosen: Record<string, Role>): Result<KeyColumn[]> {
  const result = [...columns];
  for (const [name, role] of Object.entries(chosen)) {
    const at = /^\d+$/.test(name)
      ? Number(name) - 1
      : columns.findIndex(({ heading }) => sameName(heading, name));
    const column = columns[at];
    if (column === undefined)
      return refuse(
        `It has no column ${quoted(name)}. It has ${some(columns.map(({ heading }) => quoted(heading)))}.`,
      );
    result[at] = { ...column, role };
  }
  return locates(result.map(({ role }) => role))
    ? result
    : refuse(`No column holds hex numbers. Head one "Hex", or two "${ROLES.column}" and "${ROLES.row}".`);
}

/** A note under its heading, unless that says nothing or the note has it already. */
function labelled(heading: string, text: string): string {
  const [lead = "", label = ""] = /^([^:\n]{1,40}):\s+(?=\S)/.exec(text) ?? [];
  if (headsNotes(heading))
    return /\b[gd]m\b/i.test(label) && headsNotes(label) ? text.slice(lead.length) : text;
  return idFrom(label) === idFrom(heading) ? text : `${heading.replace(/\s*:$/, "")}: ${text}`;
}

/** Adds a filled cell to its hex. False if the cell has no place there. */
function addCell(hex: ImportedHex, { heading, role }: KeyColumn, text: string, features?: Features): boolean {
  const append = (field: "notes" | "seen" | "found" | "rumours", more: string) => {
    hex[field] = hex[field] ? `${hex[field]}\n${more}` : more;
    return true;
  };
  /** A hex has one of these, which a later row may repeat. */
  const once = <Holder, Field extends keyof Holder>(
    holder: Holder,
    field: Field,
    value: Holder[Field] | undefined,
  ) => {
    if (value !== undefined && (holder[field] ?? "") === "") holder[field] = value;
    return value !== undefined && sameName(String(holder[field]), String(value));
  };
  if (role === "stamp") hex.stamp ??= text;
  if (role === "hex" || role === "column" || role === "row" || role === "stamp" || role === "none")
    return true;
  if (role === "notes") return append(role, labelled(heading, text));
  if (role === "terrain") return once(hex, "sourceTerrain", text);
  if (NOTHING.test(text)) return true;
  if (role === "seen" || role === "found" || role === "rumours") return append(role, text);
  if (role === "name") return once(hex, role, text.replace(/\s+/g, " ")) || append("notes", text);
  if (role === "region") return once(hex, role, text.slice(0, LONGEST_NAME).trim());
  if (role === "hidden" || role === "haven") return once(hex, role, yesOrNo(text));
  if (role === "glyph")
    return once(hex, role, glyphSchema.safeParse(idFrom(text)).data ?? readTerrainWords([text]).site?.glyph);
  hex.features ??= {};
  // With no rule set to ask, a feature is kept as it was typed.
  return once(hex.features, role, features === undefined ? text : features[role]?.read(text));
}

/** The hexes of a key. `into` gives the rule features that its columns may fill, and any map that it goes onto. */
export function mapOfKey(
  table: KeyTable,
  options: KeyOptions = {},
  into?: { features: Features; layout: Layout | undefined },
): Result<ImportedMap> {
  const columns = corrected(table.columns, options.columns ?? {});
  if (isRefusal(columns)) return columns;
  const left = leftOut();
  const placing = placeRows({ ...table, columns }, options, into?.layout, left);
  if (isRefusal(placing)) return placing;
  const { layout, placed, strays } = placing;

  const hexes = new Map<string, ImportedHex>();
  const nameOf = ({ heading, example }: KeyColumn) => quoted(heading || example);
  for (const [at, { place, cells }] of placed) {
    const hex = hexes.get(hexKey(at)) ?? { label: labelOf(layout, at), ...at, sourceTerrain: "" };
    hexes.set(hexKey(at), hex);
    columns.forEach((column, index) => {
      const text = cells[index];
      if (text && !addCell(hex, column, text, into?.features))
        left.add(
          `cell(s) under ${nameOf(column)}, as not understood or as a hex's second, by ${table.unit}`,
          place,
          text,
        );
    });
  }
  for (const column of columns)
    if (column.role === "none" && column.example) left.add("column(s)", nameOf(column));
  return {
    format: "key",
    layout,
    columns,
    hexes: [...hexes.values()],
    ways: [],
    key: { table, strays },
    warnings: [...table.warnings, ...left.warnings()],
  };
}
