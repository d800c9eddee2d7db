import { CartLine } from '../../cart/carts';
import { Shortage } from '../../stock/reorder';
import { compose, Mail } from '../layout';

const MAX_LISTED = 4;

export function cartReminderMail(lines: CartLine[]): Mail {
  const names = lines.slice(0, MAX_LISTED).map((line) => line.name);
  if (lines.length > MAX_LISTED)
    names.push(`and ${lines.length - MAX_LISTED} more`);

  return compose(
    'Your cart is still here',
    'You left these with us:',
    names,
    { label: 'Go to checkout', href: '/checkout' },
    { label: 'Stop messages like this one', href: '/account' },
  );
}

export function lowStockMail(items: Shortage[]): Mail {
  const soldOut = items.filter((item) => item.available === 0).length;
  return compose(
    `Stock: ${items.length} to reorder, ${soldOut} sold out`,
    items.map(
      (item) =>
        `${item.sku}: ${item.available} left, order about ${item.suggested}`,
    ),
    { label: 'Open the stock list', href: '/admin/stock' },
  );
}
