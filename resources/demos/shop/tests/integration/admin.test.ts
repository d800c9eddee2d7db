import { expect, it } from 'vitest';
import { auditTrail } from '../../src/admin/audit';
import { availableUnits } from '../../src/stock/levels';
import { openBrowser } from '../support/browser';
import { makeProduct, makeUser } from '../support/factories';

it('asks guests to sign in', async () => {
  await openBrowser().visit('/admin').expect('Location', '/login');
});

it.each([
  ['customer', '/admin', 403],
  ['warehouse', '/admin', 200],
  ['warehouse', '/admin/stock', 200],
  ['warehouse', '/admin/customers', 403],
  ['support', '/admin/reviews', 200],
  ['support', '/admin/coupons', 403],
  ['owner', '/admin/reports', 200],
] as const)('answers a %s at %s with %i', async (role, path, status) => {
  const browser = openBrowser();
  await browser.login(makeUser(role));
  await browser.visit(path).expect(status);
});

it('books a delivery and notes who did it', async () => {
  const { sku, variantId } = makeProduct({ stock: 2 });
  const packer = makeUser('warehouse');
  const browser = openBrowser();
  await browser.login(packer);

  const response = await browser.submit(`/admin/stock/${sku}`, {
    change: 12,
    reason: 'Delivery',
  });

  expect(response.headers.location).toBe(`/admin/stock?q=${sku}`);
  expect(availableUnits(variantId)).toBe(14);
  expect(auditTrail(1).items).toMatchObject([
    { email: packer.email, action: 'stock.adjust' },
  ]);
});
