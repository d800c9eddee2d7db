import { run } from '../db/connection';
import { queueMail } from '../email/outbox';
import { refundMail } from '../email/templates/orders';
import { Order } from '../orders/orders';
import { ShopError } from '../utils/errors';
import { Cents, formatMoney } from '../utils/money';
import { gateway } from './gateway';
import { paymentsOf } from './payments';

function capturedPayment(orderId: number) {
  return paymentsOf(orderId).find(
    (p) => p.status === 'captured' && p.refunded < p.amount,
  );
}

export function refundable(orderId: number): Cents {
  const payment = capturedPayment(orderId);
  return payment ? payment.amount - payment.refunded : 0;
}

export async function refund(order: Order, amount: Cents): Promise<void> {
  const payment = capturedPayment(order.id);
  if (!payment)
    throw new ShopError('There is nothing to refund on this order.');

  const left = payment.amount - payment.refunded;
  if (amount <= 0 || amount > left) {
    throw new ShopError(
      `The refund must be above zero and at most ${formatMoney(left)}.`,
    );
  }

  // Simultaneous clicks share a key and a starting figure, so only one of them counts.
  await gateway.refund(
    `${payment.reference}-after-${payment.refunded}`,
    payment.reference,
    amount,
  );
  const recorded = run(
    'UPDATE payments SET refunded = refunded + ? WHERE reference = ? AND refunded = ?',
    amount,
    payment.reference,
    payment.refunded,
  );
  if (recorded) queueMail(order.email, refundMail(order, amount));
}
