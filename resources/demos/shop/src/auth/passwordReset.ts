import {
  findUser,
  findUserByEmail,
  setPasswordHash,
  User,
} from '../accounts/users';
import { one, run, transaction } from '../db/connection';
import { queueMail } from '../email/outbox';
import {
  passwordChangedMail,
  passwordResetMail,
} from '../email/templates/account';
import { HOUR, sqlTime } from '../utils/dates';
import { ShopError } from '../utils/errors';
import { digest, newToken } from '../utils/tokens';
import { clearFailures } from './lockout';
import { hashPassword } from './passwords';
import { endAllSessions } from './session';

/** Only the newest link of an account works. */
export function issueResetToken(userId: number): string {
  const token = newToken();
  run('DELETE FROM password_resets WHERE user_id = ?', userId);
  run(
    'INSERT INTO password_resets (digest, user_id, expires_at) VALUES (?, ?, ?)',
    digest(token),
    userId,
    sqlTime(HOUR),
  );
  return token;
}

export function requestReset(email: string): void {
  const user = findUserByEmail(email);
  if (!user || user.blocked) return;
  queueMail(user.email, passwordResetMail(issueResetToken(user.id)));
}

export function userForReset(token: string): User {
  const reset = one<{ userId: number }>(
    'SELECT user_id FROM password_resets WHERE digest = ? AND expires_at > ?',
    digest(token),
    sqlTime(),
  );
  const user = reset && findUser(reset.userId);
  if (!user)
    throw new ShopError(
      'This link has expired. Please ask for a new one.',
      410,
    );
  return user;
}

export async function completeReset(
  token: string,
  password: string,
): Promise<void> {
  const hash = await hashPassword(password);
  transaction(() => {
    const user = userForReset(token);
    setPasswordHash(user.id, hash);
    run('DELETE FROM password_resets WHERE user_id = ?', user.id);
    endAllSessions(user.id);
    clearFailures(user.email);
    queueMail(user.email, passwordChangedMail());
  });
}
