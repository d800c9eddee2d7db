import { run, scalar, transaction } from '../db/connection';
import { ShopError } from '../utils/errors';
import { Page, paginate } from '../utils/pagination';

export interface StockRow {
  variantId: number;
  sku: string;
  name: string;
  onHand: number;
  reserved: number;
}

export function availableUnits(variantId: number): number {
  return scalar(
    'SELECT on_hand - reserved FROM stock WHERE variant_id = ?',
    variantId,
  );
}

export function adjustStock(
  variantId: number,
  change: number,
  reason: string,
): void {
  transaction(() => {
    const changed = run(
      `UPDATE stock SET on_hand = on_hand + @change
       WHERE variant_id = @variantId AND on_hand + @change >= reserved`,
      { variantId, change },
    );
    if (!changed)
      throw new ShopError(
        'That would leave too few units for the open orders.',
      );
    run(
      'INSERT INTO stock_movements (variant_id, change, reason) VALUES (?, ?, ?)',
      variantId,
      change,
      reason,
    );
  });
}

export function stockList(query: string, page: unknown): Page<StockRow> {
  return paginate(
    `SELECT s.*, v.sku, p.name || ', ' || v.label AS name
     FROM stock s JOIN variants v ON v.id = s.variant_id JOIN products p ON p.id = v.product_id
     WHERE instr(lower(v.sku || ' ' || p.name), lower(?)) > 0
     ORDER BY v.sku`,
    [query],
    page,
    100,
  );
}
