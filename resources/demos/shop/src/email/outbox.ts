import { all, run } from '../db/connection';
import { MINUTE, sqlTime } from '../utils/dates';
import { Mail } from './layout';

export const MAX_ATTEMPTS = 8;

export interface QueuedMail extends Mail {
  id: number;
  recipient: string;
  attempts: number;
}

/** Inside a transaction, the message only goes out if that transaction commits. */
export function queueMail(recipient: string, mail: Mail): void {
  run(
    'INSERT INTO outbox (recipient, subject, text, html) VALUES (@recipient, @subject, @text, @html)',
    { ...mail, recipient },
  );
}

export function dueMail(limit: number): QueuedMail[] {
  const sql =
    'SELECT * FROM outbox WHERE attempts < ? AND due_at <= ? ORDER BY id LIMIT ?';
  return all(sql, MAX_ATTEMPTS, sqlTime(), limit);
}

/** Sent mail is not kept, as it can hold reset links. */
export function markSent(id: number): void {
  run('DELETE FROM outbox WHERE id = ?', id);
}

export function markFailed(mail: QueuedMail, error: string): void {
  const dueAt = sqlTime(2 ** mail.attempts * MINUTE);
  run(
    'UPDATE outbox SET attempts = attempts + 1, error = ?, due_at = ? WHERE id = ?',
    error,
    dueAt,
    mail.id,
  );
}
