import { expect, it, vi } from 'vitest';
import { placeOrder } from '../../src/checkout/placeOrder';
import { expireUnpaidOrders } from '../../src/jobs/expireOrders';
import { adjustStock, availableUnits } from '../../src/stock/levels';
import { reserve } from '../../src/stock/reservations';
import { HOUR } from '../../src/utils/dates';
import { makeBuyer, makeProduct } from '../support/factories';

it('sells the last unit once', () => {
  const { variantId } = makeProduct({ stock: 1 });
  const first = makeBuyer(variantId);
  const second = makeBuyer(variantId);
  placeOrder(first.user, 2290);
  expect(() => placeOrder(second.user, 2290)).toThrow(/no longer have enough/);
});

it('holds nothing when one line is short', () => {
  const lines = [5, 1].map((stock) => ({
    ...makeProduct({ stock }),
    name: 'Mug',
    quantity: 2,
  }));
  expect(() => reserve(lines)).toThrow();
  expect(availableUnits(lines[0].variantId)).toBe(5);
});

it('does not write off reserved units', () => {
  const { variantId } = makeProduct({ stock: 3 });
  reserve([{ variantId, name: 'Mug', quantity: 2 }]);
  expect(() => adjustStock(variantId, -2, 'Breakage')).toThrow(/open orders/);
});

it('frees the stock of an unpaid order', async () => {
  const { variantId } = makeProduct({ stock: 1 });
  placeOrder(makeBuyer(variantId).user, 2290);
  vi.useFakeTimers({ now: Date.now() + 2 * HOUR });
  await expireUnpaidOrders();
  expect(availableUnits(variantId)).toBe(1);
});
