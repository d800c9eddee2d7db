import { one, run } from '../db/connection';
import { DAY, HOUR, sqlTime } from '../utils/dates';
import { digest, newToken } from '../utils/tokens';

export function createSession(userId: number, remember: boolean) {
  const token = newToken();
  const lifetimeMs = remember ? 30 * DAY : 12 * HOUR;
  run(
    'INSERT INTO sessions (digest, user_id, expires_at) VALUES (?, ?, ?)',
    digest(token),
    userId,
    sqlTime(lifetimeMs),
  );
  return { token, lifetimeMs };
}

export function sessionUserId(token: string): number | undefined {
  return one<{ userId: number }>(
    'SELECT user_id FROM sessions WHERE digest = ? AND expires_at > ?',
    digest(token),
    sqlTime(),
  )?.userId;
}

export function endSession(token: string): void {
  run('DELETE FROM sessions WHERE digest = ?', digest(token));
}

export function endAllSessions(userId: number): void {
  run('DELETE FROM sessions WHERE user_id = ?', userId);
}
