import { all, one, run, transaction } from '../db/connection';
import { queueMail } from '../email/outbox';
import { dispatchMail } from '../email/templates/orders';
import { getOrderById, Order, orderLines } from '../orders/orders';
import { canMove, moveOrder } from '../orders/status';
import { consume } from '../stock/reservations';
import { ShopError } from '../utils/errors';
import { sum } from '../utils/money';
import { buyLabel, trackingUrl } from './carrier';
import { PACKAGING_GRAMS } from './rates';

export interface Shipment {
  orderId: number;
  tracking: string;
  labelUrl: string;
  shippedAt: string;
  deliveredAt: string | null;
}

export function shipmentOf(orderId: number): Shipment | undefined {
  return one('SELECT * FROM shipments WHERE order_id = ?', orderId);
}

export function shipmentsInTransit(): Shipment[] {
  return all(
    'SELECT * FROM shipments WHERE delivered_at IS NULL ORDER BY shipped_at',
  );
}

export async function dispatch(order: Order): Promise<void> {
  if (!canMove(order.status, 'shipped'))
    throw new ShopError('Only paid orders can be dispatched.');

  const lines = orderLines(order.id);
  const grams =
    PACKAGING_GRAMS + sum(lines.map((line) => line.grams * line.quantity));
  const { tracking, labelUrl } = await buyLabel(
    order.number,
    order.address,
    order.method,
    grams,
  );

  transaction(() => {
    moveOrder(order, 'shipped', `Parcel ${tracking}`);
    consume(lines, `Order ${order.number}`);
    run(
      'INSERT INTO shipments (order_id, tracking, label_url) VALUES (?, ?, ?)',
      order.id,
      tracking,
      labelUrl,
    );
    queueMail(order.email, dispatchMail(order, trackingUrl(tracking)));
  });
}

export function markDelivered(orderId: number): void {
  transaction(() => {
    moveOrder(getOrderById(orderId), 'delivered');
    run(
      'UPDATE shipments SET delivered_at = CURRENT_TIMESTAMP WHERE order_id = ?',
      orderId,
    );
  });
}
