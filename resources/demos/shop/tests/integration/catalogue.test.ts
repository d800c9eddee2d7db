import { expect, it } from 'vitest';
import { importPrices } from '../../src/catalogue/priceImport';
import { setProductStatus, updateProduct } from '../../src/catalogue/products';
import { searchProducts } from '../../src/catalogue/search';
import { findVariantBySku } from '../../src/catalogue/variants';
import { openBrowser } from '../support/browser';
import { makeProduct } from '../support/factories';

it('keeps a redirect from a former slug', async () => {
  const { id, fields } = makeProduct();
  updateProduct(id, fields, 'big-mug');
  await openBrowser()
    .visit('/products/stoneware-mug')
    .expect(301)
    .expect('Location', '/products/big-mug');
});

it('hides a product once it is archived', async () => {
  const { id } = makeProduct();
  await openBrowser().visit('/products/stoneware-mug').expect(200);
  setProductStatus(id, 'archived');
  await openBrowser().visit('/products/stoneware-mug').expect(404);
});

it('understands plurals and synonyms', () => {
  makeProduct({ name: 'Carbon steel pan' });
  makeProduct({ name: 'Steel whisk' });
  expect(searchProducts('steel skillets').map((card) => card.name)).toEqual([
    'Carbon steel pan',
  ]);
});

it('imports no price if one row is wrong', () => {
  const { sku } = makeProduct({ price: 1800 });
  expect(() => importPrices(`sku,price\n${sku},19.00\nNONE,5.00`)).toThrow(
    'Row 3',
  );
  expect(findVariantBySku(sku)?.price).toBe(1800);
});
