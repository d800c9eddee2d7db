import { expect, it } from 'vitest';
import { cartOfUser, quantityOf } from '../../src/cart/carts';
import { openBrowser } from '../support/browser';
import { makeBuyer, makeProduct } from '../support/factories';

it('adds up repeated additions for a guest', async () => {
  const { variantId } = makeProduct();
  const browser = openBrowser();
  await browser.submit('/cart/add', { variantId });
  await browser.submit('/cart/add', { variantId, quantity: 2 });
  await browser
    .visit('/cart')
    .expect(/Cart \(3\)/)
    .expect(/€54\.00/);
});

it('says how many are left', async () => {
  const { variantId } = makeProduct({ stock: 2 });
  const response = await openBrowser().submit('/cart/add', {
    variantId,
    quantity: 3,
  });
  expect(response.text).toContain('up to 2');
});

it('keeps the larger quantity when carts merge at login', async () => {
  const { variantId } = makeProduct();
  const { user } = makeBuyer(variantId, 2);
  const browser = openBrowser();
  await browser.submit('/cart/add', { variantId, quantity: 3 });
  await browser.login(user);
  expect(quantityOf(cartOfUser(user.id)!.id, variantId)).toBe(3);
});

it('refuses a post without the CSRF field', async () => {
  await openBrowser()
    .agent.post('/cart/add')
    .type('form')
    .send({ variantId: 1 })
    .expect(403);
});
