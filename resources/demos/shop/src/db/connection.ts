import Database from 'better-sqlite3';
import { config } from '../config';

export const db = new Database(config.databaseFile);
db.pragma('journal_mode = WAL');
db.pragma('foreign_keys = ON');
db.pragma('busy_timeout = 5000');

const statements = new Map<string, Database.Statement<unknown[]>>();

function prepared(sql: string): Database.Statement<unknown[]> {
  let statement = statements.get(sql);
  if (!statement) {
    statement = db.prepare<unknown[]>(sql);
    statements.set(sql, statement);
  }
  return statement;
}

function camelCase<T>(row: unknown): T {
  const entries = Object.entries(row as object).map(([column, value]) => [
    column.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()),
    value,
  ]);
  return Object.fromEntries(entries) as T;
}

export function all<T>(sql: string, ...params: unknown[]): T[] {
  return prepared(sql)
    .all(...params)
    .map((row) => camelCase<T>(row));
}

export function one<T>(sql: string, ...params: unknown[]): T | undefined {
  const row = prepared(sql).get(...params);
  return row === undefined ? undefined : camelCase<T>(row);
}

/** The first column of the first row, for counts and sums. No row, or NULL, gives 0. */
export function scalar(sql: string, ...params: unknown[]): number {
  return Number(Object.values(one<object>(sql, ...params) ?? {})[0] ?? 0);
}

/** Returns the number of rows changed. */
export function run(sql: string, ...params: unknown[]): number {
  return prepared(sql).run(...params).changes;
}

/** Returns the id of the new row. */
export function insert(sql: string, ...params: unknown[]): number {
  return Number(prepared(sql).run(...params).lastInsertRowid);
}

/** Calls may nest. The work must be synchronous. */
export function transaction<T>(work: () => T): T {
  return db.transaction(work).immediate();
}
