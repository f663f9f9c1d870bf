import { z } from "zod";
import { hexKey } from "../base/hex/hex";
import { soughtWords } from "../base/matching";
import { certain } from "../base/result";
import {
  entrySchema,
  type Journal,
  type NumberedTelling,
  sceneToldSchema,
  type Telling,
  tellingSchema,
} from "../campaign/engine/store";
import { json, type Sqlite } from "./sqlite";

const PAGE = 200;
const TELLINGS_AT_ONCE = 250;
const LAST = Number.MAX_SAFE_INTEGER;

export const IN_FORCE = "standing = 'in-force' AND kind IN (SELECT value FROM json_each(?))";
/** The entry whose scene this one showed to players or marked as met. */
const SCENE_OF = "entry ->> '$.command.input.scene.entry'";
const TOLD_SOMETHING = "json_array_length(entry, '$.told') > 0";
const OF_THE_STORY = `(kind IN ('opening', 'play') OR entry ->> '$.command.name' IN ('note', 'after-fight')
  OR (${TOLD_SOMETHING} AND ${SCENE_OF} IS NULL))`;
const TELLING = "number, day, entry ->> 'period' AS period, entry -> 'told' AS told";

// A schema compiles its parser when it is first used, so those of the queries that every turn makes are made once.
const entryRow = z.object({ number: z.int(), entry: json(entrySchema) });
const tellingRow = tellingSchema.extend({ number: z.int(), told: json(tellingSchema.shape.told) });
const recentRow = tellingRow.extend({ source: z.int().nullable() });
const sceneRow = z.object({
  scene: json(sceneToldSchema.shape.scene),
  told: json(sceneToldSchema.shape.told),
});

export function loggedEntries(sqlite: Sqlite, sql: string, values: (string | number)[] = []) {
  return sqlite
    .all(entryRow, `SELECT number, entry FROM log ${sql}`, values)
    .map(({ number, entry }) => ({ number, ...entry }));
}

/** A scene is told where it happened, however much later the GM showed it. */
function withScenes(telling: NumberedTelling, late: NumberedTelling["told"]): NumberedTelling {
  if (late.length === 0) return telling;
  const ownDay: typeof late = late.map(({ day, ...line }) =>
    day === undefined || day === telling.day ? line : { ...line, day },
  );
  const dayOf = ({ day }: { day?: number | undefined }) => day ?? telling.day;
  return { ...telling, told: [...telling.told, ...ownDay].sort((a, b) => dayOf(a) - dayOf(b)) };
}

/** The log, read as a story. */
export function journalQueries(sqlite: Sqlite): Journal {
  const tellingsWhere = (sql: string, values: number[]) =>
    sqlite.all(tellingRow, `SELECT ${TELLING} FROM log ${sql}`, values);

  const scenesTold: Journal["scenesTold"] = (first, last) =>
    sqlite.all(
      sceneRow,
      `SELECT entry -> '$.command.input.scene' AS scene, entry -> 'told' AS told FROM log INDEXED BY log_kind
        WHERE standing = 'in-force' AND kind = 'edit' AND number > ? AND ${SCENE_OF} BETWEEN ? AND ? ORDER BY number`,
      [first, first, last],
    );

  // SQLite would as soon read every entry in force, so these name the index that goes straight to a day.
  const BY_DAY = "INDEXED BY log_day WHERE standing = 'in-force'";
  const LATEST_FIRST = "ORDER BY day DESC, number DESC";

  function* rowsOn(fromDay: number, toDay: number): Generator<NumberedTelling> {
    // The clock follows a journey in one go, so only the last entry before some days can have told of them.
    const [before] = tellingsWhere(`${BY_DAY} AND day < ? ${LATEST_FIRST} LIMIT 1`, [fromDay]);
    if (before?.told.some(({ day = 0 }) => day >= fromDay)) yield before;
    for (
      let after: NumberedTelling | { day: number; number: number } | undefined = { day: fromDay, number: 0 };
      after;
    ) {
      const { day, number }: { day: number; number: number } = after;
      const page: NumberedTelling[] = tellingsWhere(
        `${BY_DAY} AND day BETWEEN ? AND ? AND (day > ? OR number > ?) AND ${SCENE_OF} IS NULL ORDER BY day, number LIMIT ${PAGE}`,
        [day, toDay, day, number],
      );
      yield* page;
      after = page[PAGE - 1];
    }
  }

  const latestTellings = (before: number, limit: number) =>
    sqlite.all(
      recentRow,
      `SELECT ${TELLING}, ${SCENE_OF} AS source FROM log
        WHERE standing = 'in-force' AND number < ? AND ${TOLD_SOMETHING} ORDER BY number DESC LIMIT ?`,
      [before, limit],
    );

  /** Some of the latest tellings, oldest first, with each scene among the news of the entry that it came from. */
  function inPlace(latest: z.infer<typeof recentRow>[]): Telling[] {
    const placed = new Map<number, NumberedTelling>();
    for (const telling of latest.toReversed()) {
      const { source } = telling;
      const home =
        source === null ? undefined : (placed.get(source) ?? tellingsWhere("WHERE number = ?", [source])[0]);
      placed.set((home ?? telling).number, home ? withScenes(home, telling.told) : telling);
    }
    return [...placed.values()]
      .sort((a, b) => a.number - b.number)
      .map(({ day, period, told }) => ({ day, period, told }));
  }

  return {
    entries({
      before = LAST,
      after = 0,
      limit = -1,
      kinds = entrySchema.shape.kind.options,
      search,
      story,
      hex,
    } = {}) {
      const words = soughtWords(search ?? "");
      if (search !== undefined && words.length === 0) return [];
      const tests = `${IN_FORCE} AND ${story ? OF_THE_STORY : "TRUE"}`;
      const within = "number < ? AND number > ?";
      const sought = hex
        ? ["places WHERE hex = ?"]
        : ["words WHERE TRUE", ...words.map(() => "instr(text, ?)")];
      // An entry is many times longer than its words, so only those that the index finds are read.
      const where =
        hex || words.length > 0
          ? `NOT INDEXED WHERE number IN (SELECT number FROM ${sought.join(" AND ")} AND ${within})`
          : `WHERE ${within}`;
      return loggedEntries(sqlite, `${where} AND ${tests} ORDER BY number DESC LIMIT ?`, [
        ...(hex ? [hexKey(hex)] : words),
        before,
        after,
        JSON.stringify(kinds),
        limit,
      ]);
    },
    entry: (number) => loggedEntries(sqlite, "WHERE number = ? AND standing = 'in-force'", [number])[0],
    scenesTold,

    tellings: (limit = -1) => inPlace(latestTellings(LAST, limit)),
    *tellingsInPieces() {
      const pages = [latestTellings(LAST, TELLINGS_AT_ONCE)];
      for (let oldest = pages[0]?.at(-1); oldest !== undefined; oldest = pages.at(-1)?.at(-1)) {
        yield;
        pages.push(latestTellings(oldest.number, TELLINGS_AT_ONCE));
      }
      return inPlace(pages.flat());
    },

    *tellingsOn(fromDay, toDay) {
      let late: Map<number, NumberedTelling["told"]> | undefined;
      for (const telling of rowsOn(fromDay, toDay)) {
        if (late === undefined) {
          late = new Map();
          for (const { scene, told } of scenesTold(telling.number, LAST))
            late.set(scene.entry, [...(late.get(scene.entry) ?? []), ...told]);
        }
        yield withScenes(telling, late.get(telling.number) ?? []);
      }
    },
    lastTelling: (toDay) =>
      tellingsWhere(`${BY_DAY} AND day <= ? AND ${TOLD_SOMETHING} ${LATEST_FIRST} LIMIT 1`, [toDay])[0],
    encountersOn: (fromDay, toDay, limit) =>
      loggedEntries(
        sqlite,
        `${BY_DAY} AND day BETWEEN ? AND ? AND instr(entry, '"kind":"encounter"') ${LATEST_FIRST} LIMIT ?`,
        [fromDay, toDay, limit],
      ),

    writtenAt: (number) =>
      new Date(certain(sqlite.column(z.string(), "SELECT written FROM log WHERE number = ?", [number])[0])),
    firstDayPlayedSince: (time) =>
      sqlite.column(
        z.int(),
        `SELECT day FROM log INDEXED BY log_kind WHERE standing = 'in-force' AND kind = 'play'
          AND number > coalesce((SELECT number FROM log WHERE written < ? ORDER BY number DESC LIMIT 1), 0)
          ORDER BY number LIMIT 1`,
        [time.toISOString()],
      )[0],
  };
}
