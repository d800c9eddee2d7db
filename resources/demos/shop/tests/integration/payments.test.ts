import { beforeEach, expect, it, vi } from 'vitest';
import { placeOrder } from '../../src/checkout/placeOrder';
import { dueMail } from '../../src/email/outbox';
import { cancelOrder } from '../../src/orders/cancel';
import { getOrder, Order } from '../../src/orders/orders';
import { handlePaymentEvent } from '../../src/payments/events';
import { gateway } from '../../src/payments/gateway';
import { startPayment } from '../../src/payments/payments';
import { refund, refundable } from '../../src/payments/refunds';
import { makeBuyer, makeProduct } from '../support/factories';

const captured = { id: 'evt_1', type: 'payment.captured', payment: 'pay_1' };
let order: Order;

beforeEach(async () => {
  vi.spyOn(gateway, 'refund').mockResolvedValue();
  vi.spyOn(gateway, 'createPayment').mockResolvedValue({
    reference: 'pay_1',
    pageUrl: 'https://pay.example.com/p/1',
  });
  order = placeOrder(makeBuyer(makeProduct().variantId).user, 2290);
  await startPayment(order);
});

it('confirms once, however often the event arrives', () => {
  handlePaymentEvent(captured);
  handlePaymentEvent(captured);
  expect(getOrder(order.number).status).toBe('paid');
  expect(dueMail(10)).toHaveLength(1);
});

it('ignores a failure that arrives after the capture', () => {
  handlePaymentEvent(captured);
  handlePaymentEvent({ ...captured, id: 'evt_0', type: 'payment.failed' });
  expect(refundable(order.id)).toBe(2290);
});

it('refunds only the remainder on cancellation', async () => {
  handlePaymentEvent(captured);
  await refund(order, 490);
  await cancelOrder(getOrder(order.number), 'Broken in the warehouse.');
  expect(gateway.refund).toHaveBeenLastCalledWith(
    expect.any(String),
    'pay_1',
    1800,
  );
  await expect(refund(order, 1)).rejects.toThrow(/nothing to refund/);
});
