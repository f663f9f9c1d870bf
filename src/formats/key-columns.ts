import { keysOf } from "../core/fields";
import { readCellLabel } from "../core/hex/layout";

/** What a column of a hex key can hold. Several columns may hold the same kind of text. */
export const ROLES = {
  hex: "Hex number",
  column: "Column",
  row: "Row",
  terrain: "Terrain",
  region: "Region",
  name: "Site name",
  seen: "Seen from afar",
  found: "Found by exploring",
  notes: "For the GM only",
  hidden: "Hidden (yes or no)",
  haven: "Settlement (yes or no)",
  glyph: "Icon",
  none: "Leave out",
};
export type Role = keyof typeof ROLES;

/** Only headings that leave no doubt make text that players will read. Any other is the GM's alone. */
const HEADINGS: Partial<Record<Role, RegExp>> = {
  hex: /^(hex(agon)?( ?(no|num|number|nr|id|key|code|ref|coords?|coordinates?|label))?|coords?|coordinates?|xxyy|ccrr|grid( ref)?)( xxyy| ccrr)?$/,
  column: /^(hex )?(x|xx|q|col|column)$/,
  row: /^(hex )?(y|yy|r|row)$/,
  terrain: /^((main|primary|hex) )?(terrains?|biome|landscape|environment)( type)?$/,
  region: /^(region|area|province|realm)( name)?$/,
  name: /^((hex|site|place|location) )?(name|title)$|^(site|place|location|features?|landmark|settlements?|poi|point of interest)$/,
  seen: /^seen from afar$/,
  found: /^found by exploring$/,
  hidden: /^hidden$/,
  haven: /^is a settlement$/,
  glyph: /^icon$/,
  none: /^(id|colou?r|author|dm|timestamp|familiarity)$|\b(url|link)\b/,
};
/** These head the hex numbers only if no other column does, and hex numbers stand under them. */
const VAGUE = /^(|no|nr|number|id|key|ref|label|location|position|cell|tile)$/;
const MOST_TITLE_ROWS = 100;
const SAMPLE_ROWS = 200;

export interface KeyColumn {
  heading: string;
  role: Role;
  example: string;
}

const wordsOf = (heading: string) =>
  heading
    .slice(0, 80)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

function roleOf(heading: string): Role {
  return keysOf(ROLES).find((role) => HEADINGS[role]?.test(wordsOf(heading))) ?? "notes";
}

/** "Hex 0102", "#0102" and "(1, 2)" are all hex numbers. */
export function bareLabel(cell: string): string {
  return cell
    .slice(0, 40)
    .normalize("NFKC")
    .replace(/^(hex\b|[\s#'([])+|[)\]:.\s]+$/gi, "");
}

export function locates(roles: readonly Role[]): boolean {
  return roles.includes("hex") || (roles.includes("column") && roles.includes("row"));
}

const filled = (rows: readonly string[][], at: number) => rows.flatMap((row) => row[at] || []);

/** The first column of hex numbers. Rolls on a table start lower, or count up with no break. */
function labelColumn(rows: readonly string[][], sure: boolean): number {
  const width = Math.min(Math.max(0, ...rows.map((row) => row.length)), 50);
  return Array.from({ length: width }, (_, at) => filled(rows, at).map(bareLabel)).findIndex((cells) => {
    const labels = cells.filter((cell) => readCellLabel(cell) !== undefined && !/\d-/.test(cell));
    const threeDice = labels[0] === "111" && labels.every((label) => /^[1-6]{3}$/.test(label));
    const fromOne = /^0+[01]$/.test(labels[0] ?? "") && labels[0]?.length === 3;
    const numbered = labels.filter((label) => !/^d(2|3|4|6|8|10|12|20|66|100)$/i.test(label));
    return numbered.length > 0 && labels.length >= cells.length * 0.6 && (sure || !(threeDice || fromOne));
  });
}

function headedRoles(rows: readonly string[][], at: number): Role[] | undefined {
  const headings = rows[at] ?? [];
  const roles = headings.map(roleOf);
  const below = rows.slice(at + 1, at + 1 + SAMPLE_ROWS);
  const alone = headings.filter(Boolean).length < 2;
  if (alone || headings.some((heading) => /^\d{3,}$/.test(heading))) return undefined;
  if (locates(roles)) return roles;
  const named = roles.some((role) => role === "terrain" || role === "name");
  const labels =
    named || headings.some((each) => /^(descr|notes)/i.test(each)) ? labelColumn(below, true) : -1;
  return labels >= 0 && labels < roles.length && VAGUE.test(wordsOf(headings[labels] ?? ""))
    ? roles.with(labels, "hex")
    : undefined;
}

/** With no headings, a column of short words that mostly name terrains is the terrain. */
function guessedRoles(
  rows: readonly string[][],
  labels: number,
  isTerrain: (text: string) => boolean,
): Role[] {
  const width = Math.max(...rows.map((row) => row.length));
  const roles = Array.from({ length: width }, (_, at): Role => {
    const cells = filled(rows, at);
    if (at === labels) return "hex";
    if (cells.every((cell) => /^\d+$/.test(cell))) return "none";
    if (cells.some((cell) => cell.length > 40)) return "notes";
    return cells.filter(isTerrain).length >= cells.length / 2 ? "terrain" : "name";
  });
  return roles.map((role, at) => (role !== "none" && roles.indexOf(role) < at ? "notes" : role));
}

/** Finds the row of headings and what each column holds. `start` is the first row of hexes. */
export function findColumns(
  rows: readonly string[][],
  isTerrain: (text: string) => boolean,
  sure: boolean,
): { start: number; columns: KeyColumn[] } | undefined {
  const described = (start: number, headings: readonly string[], roles: readonly Role[]) => {
    const sample = rows.slice(start, start + SAMPLE_ROWS);
    const width = Math.max(roles.length, ...sample.map((row) => row.length));
    const columns = Array.from({ length: width }, (_, at) => ({
      heading: headings[at] ?? "",
      role: roles[at] ?? "notes",
      example: (filled(sample, at)[0] ?? "").slice(0, 60),
    }));
    return { start, columns };
  };
  for (let at = 0; at < Math.min(rows.length, MOST_TITLE_ROWS); at++) {
    const roles = headedRoles(rows, at);
    if (roles !== undefined) return described(at + 1, rows[at] ?? [], roles);
  }
  const wide = rows.slice(0, SAMPLE_ROWS).filter((row) => row.filter(Boolean).length > 1);
  const labels = labelColumn(wide, sure);
  // Under a die, or beside rolls, figures are a table's results.
  const rolled = wide.some((row) => /^(roll|dice|\d*d[\d%]+$)/i.test(row[0] ?? "") && row === wide[0]);
  // In a pasted line, as in "1-2 Wolves, AC 12", only a comma parts them from the roll and its words.
  const besideRolls =
    labels > 0 &&
    (filled(wide, 0).some((cell) => /^[12]([-–]\d+)?$/.test(cell)) ||
      filled(rows.slice(0, SAMPLE_ROWS), 0).some((cell) => /^0?1([-–]\d+)?[.):]? /.test(cell)));
  if (labels < 0 || (!sure && (rolled || besideRolls))) return sure ? described(0, [], []) : undefined;
  const start = rows.findIndex((row) => readCellLabel(bareLabel(row[labels] ?? "")) !== undefined);
  const body = rows.slice(start, start + SAMPLE_ROWS);
  return described(
    start,
    rows[start - 1]?.[labels] && wide.includes(rows[start - 1] ?? []) ? (rows[start - 1] ?? []) : [],
    guessedRoles(body, labels, isTerrain),
  );
}
