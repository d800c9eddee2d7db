import { config } from '../src/config';
import { migrate, pendingMigrations } from '../src/db/migrate';

if (process.argv.includes('--check')) {
  const pending = pendingMigrations();
  for (const name of pending) console.log(`pending  ${name}`);
  process.exit(pending.length > 0 ? 1 : 0);
}

const applied = migrate();
for (const name of applied) console.log(`applied  ${name}`);
console.log(`${config.databaseFile} is up to date.`);
