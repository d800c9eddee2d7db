import { Order, OrderLine } from '../../orders/orders';
import { Cents, formatMoney } from '../../utils/money';
import { compose, Mail } from '../layout';

export function confirmationMail(order: Order, lines: OrderLine[]): Mail {
  const { recipient, street, postcode, city } = order.address;
  const items = lines.map(
    (l) => `${l.quantity} x ${l.name}: ${formatMoney(l.price * l.quantity)}`,
  );
  if (order.discount > 0)
    items.push(`Discount: ${formatMoney(-order.discount)}`);
  items.push(
    `Delivery: ${order.delivery ? formatMoney(order.delivery) : 'free'}`,
  );

  return compose(
    `Thank you for order ${order.number}`,
    'We have your payment and will start packing.',
    items,
    `You paid ${formatMoney(order.total)}, including ${formatMoney(order.tax)} VAT.`,
    `The parcel goes to ${recipient}, ${street}, ${postcode} ${city}.`,
    { label: 'View your order', href: `/orders/${order.number}` },
  );
}

export function dispatchMail(order: Order, trackingLink: string): Mail {
  return compose(
    `Order ${order.number} is on its way`,
    'Your parcel has left our warehouse. Tracking can take a few hours to start.',
    { label: 'Follow the parcel', href: trackingLink },
  );
}

export function cancellationMail(order: Order, reason: string): Mail {
  return compose(
    `Order ${order.number} was cancelled`,
    `Reason: ${reason}`,
    order.status === 'pending'
      ? 'You have not been charged.'
      : 'We will refund your payment.',
  );
}

export function refundMail(order: Order, amount: Cents): Mail {
  return compose(
    `Refund for order ${order.number}`,
    `We have sent ${formatMoney(amount)} back to the account you paid from.`,
    'Banks usually take three to five working days to show it.',
  );
}
