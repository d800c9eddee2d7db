import { expect, it, vi } from 'vitest';
import { setCoupon } from '../../src/cart/carts';
import { setPrice } from '../../src/catalogue/variants';
import { placeOrder } from '../../src/checkout/placeOrder';
import { createCoupon } from '../../src/coupons/coupons';
import { gateway } from '../../src/payments/gateway';
import { openBrowser } from '../support/browser';
import { makeBuyer, makeProduct, makeUser } from '../support/factories';

it('does not let a customer skip the address', async () => {
  const browser = openBrowser();
  await browser.login(makeUser());
  await browser.submit('/cart/add', { variantId: makeProduct().variantId });
  await browser
    .visit('/checkout/confirm')
    .expect('Location', '/checkout/address');
});

it('ends in a redirect to the payment page', async () => {
  const pageUrl = 'https://pay.example.com/p/1';
  vi.spyOn(gateway, 'createPayment').mockResolvedValue({
    reference: 'pay_1',
    pageUrl,
  });
  const browser = openBrowser();
  await browser.login(makeBuyer(makeProduct().variantId).user);

  const response = await browser.submit('/checkout/confirm', { total: 2290 });
  expect(response.headers.location).toBe(pageUrl);
});

it('charges delivery when a coupon takes the goods under the threshold', () => {
  const { user, cart } = makeBuyer(makeProduct({ price: 6000 }).variantId);
  createCoupon({ code: 'TENOFF', kind: 'percent', value: 10, minimum: 0 });
  setCoupon(cart.id, 'TENOFF');
  expect(placeOrder(user, 5890)).toMatchObject({
    discount: 600,
    delivery: 490,
    tax: 940,
  });
});

it('stops if a price changed while the page was open', () => {
  const { variantId } = makeProduct();
  const { user } = makeBuyer(variantId);
  setPrice(variantId, 1900);
  expect(() => placeOrder(user, 2290)).toThrow(/total has changed/);
});
