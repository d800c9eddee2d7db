import { all } from '../db/connection';
import { cancelOrder } from '../orders/cancel';
import { getOrderById } from '../orders/orders';
import { HOUR, sqlTime } from '../utils/dates';
import { log } from '../utils/logger';

/** Puts the stock of orders that were never paid back on sale. */
export async function expireUnpaidOrders(): Promise<void> {
  const stale = all<{ id: number }>(
    "SELECT id FROM orders WHERE status = 'pending' AND created_at < ?",
    sqlTime(-HOUR),
  );

  for (const { id } of stale) {
    // The web process may have recorded a payment since the list was read.
    const order = getOrderById(id);
    if (order.status !== 'pending') continue;

    await cancelOrder(order, 'We did not receive a payment within an hour.');
    log.info('Expired unpaid order', { order: order.number });
  }
}
