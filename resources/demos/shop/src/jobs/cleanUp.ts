import { db, run } from '../db/connection';
import { DAY, sqlTime } from '../utils/dates';
import { log } from '../utils/logger';

const RETENTION = [
  { table: 'sessions', where: 'expires_at < ?', days: 0 },
  { table: 'password_resets', where: 'expires_at < ?', days: 0 },
  { table: 'login_failures', where: 'created_at < ?', days: 1 },
  { table: 'outbox', where: 'due_at < ?', days: 14 },
  { table: 'carts', where: 'user_id IS NULL AND updated_at < ?', days: 30 },
  // Well past the three days for which the provider repeats a delivery.
  { table: 'webhook_events', where: 'created_at < ?', days: 30 },
  { table: 'audit_log', where: 'created_at < ?', days: 730 },
];

export function cleanUp(): void {
  for (const { table, where, days } of RETENTION) {
    const rows = run(
      `DELETE FROM ${table} WHERE ${where}`,
      sqlTime(-days * DAY),
    );
    if (rows > 0) log.info('Removed old rows', { table, rows });
  }
  db.pragma('optimize');
}
