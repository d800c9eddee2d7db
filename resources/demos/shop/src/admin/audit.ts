import { User } from '../accounts/users';
import { run } from '../db/connection';
import { Page, paginate } from '../utils/pagination';

interface AuditEntry {
  email: string;
  action: string;
  subject: string;
  detail: string;
  createdAt: string;
}

/** Actions are named "thing.verb", such as "order.refund". */
export function audit(
  actor: User,
  action: string,
  subject: string | number,
  detail = '',
): void {
  run(
    'INSERT INTO audit_log (user_id, action, subject, detail) VALUES (?, ?, ?, ?)',
    actor.id,
    action,
    String(subject),
    detail,
  );
}

export function auditTrail(page: unknown): Page<AuditEntry> {
  const sql = `SELECT a.*, u.email FROM audit_log a JOIN users u ON u.id = a.user_id
               ORDER BY a.id DESC`;
  return paginate(sql, [], page, 100);
}
