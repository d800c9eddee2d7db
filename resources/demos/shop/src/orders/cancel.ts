import { transaction } from '../db/connection';
import { queueMail } from '../email/outbox';
import { cancellationMail } from '../email/templates/orders';
import { refund, refundable } from '../payments/refunds';
import { release } from '../stock/reservations';
import { Order, orderLines } from './orders';
import { moveOrder } from './status';

/**
 * The order is closed before any money moves, so it cannot be dispatched in
 * between. If the refund fails, staff can repeat it from the order's page.
 */
export async function cancelOrder(order: Order, reason: string): Promise<void> {
  transaction(() => {
    moveOrder(order, 'cancelled', reason);
    release(orderLines(order.id));
    queueMail(order.email, cancellationMail(order, reason));
  });

  const owed = refundable(order.id);
  if (owed > 0) await refund(order, owed);
}
