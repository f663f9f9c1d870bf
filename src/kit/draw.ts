import { withCountsBracketed } from "../base/bare-dice";
import { type Dice, dice, die, MOST_SIDES, parseDice, parseExploding } from "../base/dice/notation";
import { clamp, sumOf } from "../base/numbers";
import { type Circumstances, rowsFitting } from "../base/prompts";
import { remembered } from "../base/remembered";
import { certain, isRefusal, type Result } from "../base/result";
import { totalsOf } from "../base/table-odds";
import { findTable, type RandomTable, type Range, rollsText } from "../base/tables";
import type { Request, Roller } from "./context";
import { alsoDrawn } from "./events";
import { freshest, noteSeen, seenLately } from "./lately";
import type { Context, Game } from "./ruleset";

/** One draw makes this many further rolls at most, so that tables which call each other come to a stop. */
const MOST_CALLS = 100;
/** After this many rolls that find no row, one die picks among the rows that there are. */
const MOST_MISSES = 3;
const AGAIN = "again";

type TableRequest = Request & { by: Roller };
type TableRow = RandomTable["rows"][number];
type Table<Row> = Omit<RandomTable, "rows"> & { rows: readonly Row[] };

const idsIn = remembered(
  (tables: Record<string, object>) =>
    new Map(
      Object.entries(tables)
        .map(([id, table]) => [table, id] as const)
        .reverse(),
    ),
);

export function idOf({ rules }: Game, table: object): string | undefined {
  return idsIn(rules.tables).get(table);
}

/** The rows that have not been drawn and set aside. */
export function rowsLeft<Row extends Range>(game: Game, table: Table<Row>): readonly Row[] {
  const drawn = game.state.drawn[idOf(game, table) ?? ""];
  return drawn === undefined ? table.rows : table.rows.filter((row) => !drawn.includes(rollsText(row)));
}

/** The rows that may come up now. If none fits the party's circumstances, any will do. */
function rowsOpen<Row extends TableRow>(game: Game, table: Table<Row>, where?: Circumstances) {
  const left = rowsLeft(game, table);
  const fitting = where === undefined ? left : rowsFitting(left, where);
  const rows = fitting.length > 0 ? fitting : left;
  return table.prompts ? freshest(game.state, idOf(game, table) ?? "", rows, rollsText) : rows;
}

/** Whether a table has a row that fits, and that would not be passed over if there were others. */
export function hasUnseenRow(game: Game, table: RandomTable, where: Circumstances): boolean {
  const seen = table.prompts ? seenLately(game.state, idOf(game, table) ?? "") : [];
  return rowsFitting(rowsLeft(game, table), where).some((row) => !seen.includes(rollsText(row)));
}

const holding = <Row extends Range>(rows: readonly Row[], total: number) =>
  rows.filter(({ min, max }) => total >= (min ?? total) && total <= (max ?? total));

const shapeOf = remembered(({ dice: notation, rows }: Table<Range>) => ({
  faceEach:
    notation === `1d${rows.length}` && rows.every(({ min, max }, at) => min === at + 1 && max === min),
}));

/** The rows of each face of one die that gives them the same odds as rolling until one came up. */
function facesFor<Row extends Range>(table: Table<Row>, rows: readonly Row[]): Row[][] {
  const notation = table.dice;
  const held = totalsOf({ dice: notation, rows }).filter((each) => each.rows.length > 0);
  const sum = sumOf(held, ({ chance }) => chance);
  const throws = Math.min(
    dice(notation).sides.reduce((all, sides) => all * sides, 1),
    MOST_SIDES / sum,
  );
  const faces = held.flatMap(({ chance, rows }) =>
    Array<Row[]>(Math.max(Math.round(chance * throws), 1)).fill(rows),
  );
  // Rows that the dice cannot reach at all are given a face each.
  return (faces.length > 0 ? faces : rows.map((row) => [row])).slice(0, MOST_SIDES);
}

/** A d66 is two dice, so one of 66 faces is written otherwise. */
const dieOf = (faces: number) => (faces === 66 ? dice("1d066") : die(faces));

function shortCut<Row extends Range>(table: Table<Row>, rows: readonly Row[]) {
  if (shapeOf(table).faceEach)
    return { dice: dieOf(rows.length), rowsAt: (face: number) => rows.slice(face - 1, face) };
  const all = facesFor(table, rows);
  return { dice: dieOf(all.length), rowsAt: (face: number) => all[face - 1] ?? [] };
}

/** Rolls until a row comes up, and gives every row that the roll takes. None, if all have been drawn. */
function rollOn<Row extends TableRow>(
  context: Context,
  table: Table<Row>,
  request: TableRequest,
  where?: Circumstances,
): Row[] {
  const left = rowsOpen(context, table, where);
  if (left.length === 0) return [];
  const { title, by } = request;
  // Rows that are passed over would mostly be missed, so one die picks among the rest from the start.
  const narrowed = left.length < rowsLeft(context, table).length;
  for (let misses = 0; ; misses++) {
    const last = narrowed || misses >= MOST_MISSES;
    const thrown = last
      ? shortCut(table, left)
      : { dice: dice(table.dice), rowsAt: (total: number) => holding(left, total) };
    const idFor = (row: Row | undefined) => (row === undefined ? AGAIN : String(table.rows.indexOf(row)));
    const { outcome, total } = context.check<string>({
      ...request,
      series: misses === 0 ? undefined : title,
      title: misses === 0 ? title : `${title}, ${last ? "among the rolls that have a row" : "again"}`,
      by: last || table.rows.length === 1 ? "app" : by,
      dice: thrown.dice,
      outcomes: () => ({
        ...Object.fromEntries(table.rows.map(({ text }, at) => [at, text])),
        [AGAIN]: "No row: roll again",
      }),
      judge: (rolled) => idFor(thrown.rowsAt(rolled)[0]),
    });
    const row = table.rows[Number(outcome)];
    if (row === undefined) continue;
    const held = table.everyRow ? thrown.rowsAt(total) : [];
    // A row that the GM has picked in place of the one rolled comes alone.
    const rows = held[0] === row ? held : [row];
    if (rows.length > 1) context.report(alsoDrawn, rows.slice(1));
    const id = table.once ? idOf(context, table) : undefined;
    if (id !== undefined)
      context.state.drawn[id] = [...new Set([...(context.state.drawn[id] ?? []), ...rows.map(rollsText)])];
    if (table.prompts) noteSeen(context.state, idOf(context, table) ?? "", rollsText(row));
    return rows;
  }
}

/** Each row's text, cut at its brackets so that every second piece is a call. */
const piecesOf = remembered((row: TableRow) => withCountsBracketed(row.text).split(/\[([^[\]]+)\]/));

/** A row's text, with each call in brackets rolled, and any bare dice that count something. */
function filledIn(context: Context, row: TableRow, request: TableRequest, calls: { left: number }): string {
  return piecesOf(row).reduce(
    (text, piece, at) => text + (at % 2 === 0 ? piece : rollCall(context, piece, request, calls)),
  );
}

function resultOf(
  context: Context,
  table: Table<TableRow>,
  rows: readonly TableRow[],
  request: TableRequest,
  calls: { left: number },
): string {
  if (rows.length === 0) return `(every row of ${table.name} has been drawn)`;
  return rows.map((row) => filledIn(context, row, request, calls)).join("; ");
}

const meanings = new WeakMap<object, Map<string, Result<RandomTable | Dice>>>();

/** What a call in brackets means among some tables: another table, dice, or nothing. It is read once. */
function meaningOf(tables: Record<string, RandomTable>, call: string): Result<RandomTable | Dice> {
  const known = meanings.get(tables) ?? new Map<string, Result<RandomTable | Dice>>();
  const meaning = known.get(call) ?? findTable(tables, call) ?? parseDice(call);
  meanings.set(tables, known.set(call, meaning));
  return meaning;
}

function rollCall(context: Context, call: string, outer: TableRequest, calls: { left: number }): string {
  if (calls.left-- <= 0) return `[${call}]`;
  const called = meaningOf(context.rules.tables, call);
  const request = { ...outer, purpose: `${outer.purpose}/${call}`, title: call };
  if (!isRefusal(called)) {
    if (!("rows" in called)) return String(context.roll({ ...request, dice: called }));
    const further = { ...request, title: called.name };
    return resultOf(context, called, rollOn(context, called, further), further, calls);
  }
  const exploding = parseExploding(call);
  if (exploding === undefined) return `[${call}]`;
  let { count, plus: total } = exploding;
  for (let thrown = 0; thrown < count && thrown < MOST_CALLS; thrown++) {
    const face = context.roll({ ...request, dice: exploding.die });
    if (face === exploding.die.sides[0]) count++;
    total += face;
  }
  return String(total);
}

/**
 * Rolls on a table and on whatever its row calls. The GM can pick another row, or write their own, and then
 * no row is returned.
 */
export function draw<Row extends TableRow>(
  context: Context,
  table: Table<Row>,
  request: TableRequest,
  where?: Circumstances,
): { text: string; row: Row | undefined } {
  return context.card(() => {
    const rows = rollOn(context, table, request, where);
    const rolled = resultOf(context, table, rows, request, { left: MOST_CALLS });
    const text = context.write({ ...request, purpose: `${request.purpose}/text`, text: rolled });
    return { text, row: text === rolled ? rows[0] : undefined };
  });
}

/** Rolls for one of some rows: a face each, unless other dice are given. Totals past the end take the last. */
export function rollRow<Row>(
  context: Context,
  request: TableRequest,
  rows: readonly Row[],
  label: (row: Row) => string,
  notation?: string,
): Row {
  const { outcome } = context.check({
    ...request,
    by: rows.length === 1 ? "app" : request.by,
    dice: notation === undefined ? dieOf(rows.length) : dice(notation),
    outcomes: () => Object.fromEntries(rows.map((row, index) => [index, label(row)])),
    judge: (total) => String(clamp(total, 1, rows.length) - 1),
  });
  return certain(rows[Number(outcome)]);
}
