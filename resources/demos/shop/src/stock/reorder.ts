import { all } from '../db/connection';
import { DAY, sqlTime } from '../utils/dates';

const LOOKBACK_WEEKS = 4;
const COVER_WEEKS = 6;

export interface Shortage {
  sku: string;
  available: number;
  suggested: number;
}

/** Live variants at or below their reorder level, with enough to cover six weeks of sales. */
export function shortages(): Shortage[] {
  const rows = all<{
    sku: string;
    available: number;
    reorderAt: number;
    sold: number;
  }>(
    `SELECT v.sku, s.on_hand - s.reserved AS available, s.reorder_at,
            (SELECT TOTAL(l.quantity) FROM order_lines l JOIN orders o ON o.id = l.order_id
             WHERE l.variant_id = v.id AND o.status != 'cancelled' AND o.created_at > ?) AS sold
     FROM stock s JOIN variants v ON v.id = s.variant_id JOIN products p ON p.id = v.product_id
     WHERE p.status = 'live' AND s.on_hand - s.reserved <= s.reorder_at
     ORDER BY available, v.sku`,
    sqlTime(-LOOKBACK_WEEKS * 7 * DAY),
  );

  return rows.map(({ sku, available, reorderAt, sold }) => {
    const target = Math.max(
      Math.ceil((sold / LOOKBACK_WEEKS) * COVER_WEEKS),
      reorderAt * 2,
    );
    return { sku, available, suggested: target - available };
  });
}
