import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { all, db, run, transaction } from './connection';

const FOLDER = 'migrations';

export function pendingMigrations(): string[] {
  db.exec('CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)');
  const done = new Set(
    all<{ name: string }>('SELECT name FROM migrations').map((m) => m.name),
  );
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith('.sql') && !done.has(name))
    .sort();
}

/** Applies each pending file in its own transaction and returns their names. */
export function migrate(): string[] {
  const pending = pendingMigrations();
  for (const name of pending) {
    try {
      transaction(() => {
        db.exec(readFileSync(join(FOLDER, name), 'utf8'));
        run('INSERT INTO migrations (name) VALUES (?)', name);
      });
    } catch (cause) {
      throw new Error(`Migration ${name} failed and was rolled back`, {
        cause,
      });
    }
  }
  return pending;
}
