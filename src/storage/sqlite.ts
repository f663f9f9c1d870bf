import Database from "libsql";
import { z } from "zod";

/** libsql aborts the whole process if it is handed a boolean, so only these can be bound. */
type Bound = string | number | null | Buffer;

export interface Sqlite {
  script(sql: string): void;
  run(sql: string, values?: Bound[]): void;
  all<Row>(row: z.ZodType<Row>, sql: string, values?: Bound[]): Row[];
  /** Commits, or rolls back and rethrows. */
  transaction<Value>(work: () => Value): Value;
  close(): void;
}

/** The few calls that Wayworn makes of libsql, around its traps. */
export function connect(path: string): Sqlite {
  const database = new Database(path);
  const statements = new Map<string, Database.Statement<unknown[]>>();
  const prepared = (sql: string) => {
    const statement = statements.get(sql) ?? database.prepare<unknown[]>(sql);
    statements.set(sql, statement);
    return statement;
  };
  return {
    script: (sql) => void database.exec(sql),
    run: (sql, values = []) => void prepared(sql).run(values),
    all: (row, sql, values = []) =>
      prepared(sql)
        .all(values)
        .map((each) => row.parse(each)),
    transaction(work) {
      database.exec("BEGIN IMMEDIATE");
      try {
        const value = work();
        database.exec("COMMIT");
        return value;
      } catch (error) {
        if (database.inTransaction) database.exec("ROLLBACK");
        throw error;
      }
    },
    close: () => void database.close(),
  };
}

/** A column that holds JSON. */
export function json<Value>(schema: z.ZodType<Value>) {
  return z.string().transform((text) => schema.parse(JSON.parse(text)));
}

export function pragma(sqlite: Sqlite, name: "application_id" | "user_version"): number {
  return sqlite.all(z.record(z.string(), z.int()), `PRAGMA ${name}`)[0]?.[name] ?? 0;
}

export function isBusy(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "SQLITE_BUSY";
}
