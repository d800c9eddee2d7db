import { all, run } from '../db/connection';
import { Order } from '../orders/orders';
import { ShopError } from '../utils/errors';
import { Cents } from '../utils/money';
import { absoluteUrl } from '../utils/urls';
import { gateway } from './gateway';

export interface Payment {
  reference: string;
  orderId: number;
  amount: Cents;
  refunded: Cents;
  status: 'open' | 'captured' | 'failed';
}

export function paymentsOf(orderId: number): Payment[] {
  return all(
    'SELECT * FROM payments WHERE order_id = ? ORDER BY rowid',
    orderId,
  );
}

/** Returns the address of the hosted payment page. */
export async function startPayment(order: Order): Promise<string> {
  if (order.status !== 'pending')
    throw new ShopError('This order is not waiting for payment.');

  // The key only changes after a failure, so two tabs share one payment.
  const failures = paymentsOf(order.id).filter(
    (payment) => payment.status === 'failed',
  ).length;
  const { reference, pageUrl } = await gateway.createPayment(
    `${order.number}-attempt-${failures + 1}`,
    order.total,
    `Order ${order.number}`,
    absoluteUrl(`/orders/${order.number}`),
  );
  run(
    'INSERT OR IGNORE INTO payments (reference, order_id, amount) VALUES (?, ?, ?)',
    reference,
    order.id,
    order.total,
  );
  return pageUrl;
}
