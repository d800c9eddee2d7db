import { all, run, transaction } from '../db/connection';
import { shipmentOf } from '../shipping/shipments';
import { adjustStock } from '../stock/levels';
import { DAY, sqlTime } from '../utils/dates';
import { found, ShopError } from '../utils/errors';
import { Order, orderLines } from './orders';

const RETURN_DAYS = 30;

interface OpenReturn {
  id: number;
  number: string;
  variantId: number;
  name: string;
  quantity: number;
  reason: string;
  createdAt: string;
}

export function canReturn(order: Order): boolean {
  const deliveredAt = shipmentOf(order.id)?.deliveredAt;
  return !!deliveredAt && deliveredAt > sqlTime(-RETURN_DAYS * DAY);
}

export function requestReturn(
  order: Order,
  lineId: number,
  quantity: number,
  reason: string,
) {
  if (!canReturn(order)) {
    throw new ShopError(
      `Items can be returned for ${RETURN_DAYS} days after delivery.`,
    );
  }
  const line = found(
    orderLines(order.id).find((l) => l.id === lineId),
    'item',
  );
  if (quantity > line.quantity)
    throw new ShopError(`You ordered ${line.quantity} of that item.`);

  const sql =
    'INSERT OR IGNORE INTO returns (line_id, quantity, reason) VALUES (?, ?, ?)';
  if (!run(sql, lineId, quantity, reason))
    throw new ShopError('That item already has a return.');
}

export function openReturns(): OpenReturn[] {
  return all(
    `SELECT r.id, r.quantity, r.reason, r.created_at, l.variant_id, l.name, o.number
     FROM returns r JOIN order_lines l ON l.id = r.line_id JOIN orders o ON o.id = l.order_id
     WHERE NOT r.received ORDER BY r.id`,
  );
}

export function receiveReturn(id: number, resellable: boolean): OpenReturn {
  return transaction(() => {
    const item = found(
      openReturns().find((r) => r.id === id),
      'return',
    );
    run('UPDATE returns SET received = 1 WHERE id = ?', id);
    if (resellable)
      adjustStock(item.variantId, item.quantity, `Return from ${item.number}`);
    return item;
  });
}
