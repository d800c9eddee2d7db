import { createApp } from './app';
import { config } from './config';
import { db } from './db/connection';
import { pendingMigrations } from './db/migrate';
import { log } from './utils/logger';

const SHUTDOWN_GRACE_MS = 10_000;

const pending = pendingMigrations();
if (pending.length > 0) {
  log.error('The database is out of date; run "npm run migrate"', { pending });
  process.exit(1);
}

const server = createApp().listen(config.port, (error) => {
  if (error) throw error;
  log.info('Listening', { port: config.port });
});

function shutDown(signal: string): void {
  log.info('Finishing open requests', { signal });
  server.close(() => db.close());
  setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
}

process.once('SIGTERM', shutDown);
process.once('SIGINT', shutDown);
