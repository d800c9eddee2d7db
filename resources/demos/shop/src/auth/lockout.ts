import { run, scalar } from '../db/connection';
import { MINUTE, sqlTime } from '../utils/dates';

export const MAX_FAILURES = 5;
const WINDOW_MS = 15 * MINUTE;

export function isLockedOut(email: string): boolean {
  const recent = scalar(
    'SELECT COUNT(*) FROM login_failures WHERE email = ? AND created_at > ?',
    email,
    sqlTime(-WINDOW_MS),
  );
  return recent >= MAX_FAILURES;
}

export function recordFailure(email: string): void {
  run('INSERT INTO login_failures (email) VALUES (?)', email);
}

export function clearFailures(email: string): void {
  run('DELETE FROM login_failures WHERE email = ?', email);
}
