import { z } from 'zod';
import { one, run, transaction } from '../db/connection';
import { queueMail } from '../email/outbox';
import { confirmationMail } from '../email/templates/orders';
import { getOrderById, orderLines } from '../orders/orders';
import { moveOrder } from '../orders/status';
import { found } from '../utils/errors';
import { log } from '../utils/logger';
import { Payment } from './payments';

export const paymentEvent = z.object({
  id: z.string(),
  type: z.string(),
  payment: z.string(),
});

function capture(payment: Payment): void {
  run(
    "UPDATE payments SET status = 'captured' WHERE reference = ?",
    payment.reference,
  );

  const order = getOrderById(payment.orderId);
  if (order.status !== 'pending') {
    log.error('Money arrived for a closed order and needs a refund', {
      order: order.number,
    });
    return;
  }
  moveOrder(order, 'paid', `Payment ${payment.reference}`);
  queueMail(order.email, confirmationMail(order, orderLines(order.id)));
}

export function handlePaymentEvent(event: z.infer<typeof paymentEvent>): void {
  transaction(() => {
    const isNew = run(
      'INSERT OR IGNORE INTO webhook_events (id) VALUES (?)',
      event.id,
    );
    if (!isNew) return;

    // An event can overtake our own insert. Throwing makes the provider send it again.
    const payment = found(
      one<Payment>('SELECT * FROM payments WHERE reference = ?', event.payment),
      'payment',
    );
    if (payment.status === 'captured') return;

    if (event.type === 'payment.captured') {
      capture(payment);
    } else if (event.type === 'payment.failed') {
      run(
        "UPDATE payments SET status = 'failed' WHERE reference = ?",
        payment.reference,
      );
    } else {
      log.debug('Ignored payment event', { type: event.type });
    }
  });
}
