import { all, run } from '../db/connection';
import { ShopError } from '../utils/errors';

export const STATUS_LABELS = {
  pending: 'Waiting for payment',
  paid: 'Being packed',
  shipped: 'On its way',
  delivered: 'Delivered',
  cancelled: 'Cancelled',
};

export type OrderStatus = keyof typeof STATUS_LABELS;

const NEXT: Record<OrderStatus, OrderStatus[]> = {
  pending: ['paid', 'cancelled'],
  paid: ['shipped', 'cancelled'],
  shipped: ['delivered'],
  delivered: [],
  cancelled: [],
};

export function canMove(from: OrderStatus, to: OrderStatus): boolean {
  return NEXT[from].includes(to);
}

/** Fails if the order has changed since the caller read it. */
export function moveOrder(
  order: { id: number; status: OrderStatus },
  to: OrderStatus,
  note = '',
) {
  if (!canMove(order.status, to)) {
    throw new ShopError(`An order that is ${order.status} cannot be ${to}.`);
  }
  const moved = run(
    'UPDATE orders SET status = ? WHERE id = ? AND status = ?',
    to,
    order.id,
    order.status,
  );
  if (!moved)
    throw new ShopError('This order has just changed. Reload the page.', 409);
  run(
    'INSERT INTO order_events (order_id, status, note) VALUES (?, ?, ?)',
    order.id,
    to,
    note,
  );
}

export function historyOf(
  orderId: number,
): { status: OrderStatus; note: string; createdAt: string }[] {
  return all(
    'SELECT status, note, created_at FROM order_events WHERE order_id = ? ORDER BY id',
    orderId,
  );
}
