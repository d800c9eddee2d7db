import { scalar } from '../db/connection';

/**
 * Numbers look like LL-2025-00412 and start again each year. They appear on
 * invoices, which must have no gaps, so call this in the order's transaction.
 */
export function nextOrderNumber(now = new Date()): string {
  const year = now.getUTCFullYear();
  const serial = scalar(
    `INSERT INTO order_counters (year, last) VALUES (?, 1)
     ON CONFLICT DO UPDATE SET last = last + 1 RETURNING last`,
    year,
  );
  return `LL-${year}-${String(serial).padStart(5, '0')}`;
}
