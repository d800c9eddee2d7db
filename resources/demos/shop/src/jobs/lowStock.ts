import { config } from '../config';
import { queueMail } from '../email/outbox';
import { lowStockMail } from '../email/templates/reminders';
import { shortages } from '../stock/reorder';

export function reportLowStock(): void {
  // Suppliers take no orders at the weekend, and Monday's list covers it.
  const weekday = new Date().getUTCDay();
  if (weekday === 0 || weekday === 6) return;

  const items = shortages();
  if (items.length > 0) queueMail(config.mail.purchasing, lowStockMail(items));
}
