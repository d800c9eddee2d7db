import { createCategory, topCategories } from '../src/catalogue/categories';
import { createProduct, setProductStatus } from '../src/catalogue/products';
import { addVariant } from '../src/catalogue/variants';
import { config } from '../src/config';
import { createCoupon } from '../src/coupons/coupons';
import { transaction } from '../src/db/connection';
import { adjustStock } from '../src/stock/levels';

type Size = [sku: string, label: string, price: number, grams: number];

const RANGE: Record<
  string,
  { name: string; description: string; sizes: Size[] }[]
> = {
  Cookware: [
    {
      name: 'Carbon steel pan',
      description: 'Heats quickly and darkens with use. Works on induction.',
      sizes: [
        ['PAN-24', '24 cm', 4900, 1400],
        ['PAN-28', '28 cm', 5900, 1900],
      ],
    },
    {
      name: 'Enamelled casserole',
      description: 'Cast iron with a close-fitting lid, for stews and bread.',
      sizes: [['CAS-45', '4.5 litres', 12900, 5200]],
    },
  ],
  Textiles: [
    {
      name: 'Linen tea towel',
      description: 'Washed linen that leaves no lint on glasses.',
      sizes: [
        ['TWL-OAT', 'Oat', 1400, 90],
        ['TWL-INK', 'Ink', 1400, 90],
      ],
    },
  ],
};

if (config.production || topCategories().length > 0) {
  console.error('Seeding is only for an empty development database.');
  process.exit(1);
}

transaction(() => {
  for (const [category, products] of Object.entries(RANGE)) {
    const categoryId = createCategory(category);
    for (const { name, description, sizes } of products) {
      const id = createProduct({
        name,
        description,
        categoryId,
        taxClass: 'standard',
      });
      for (const [sku, label, price, grams] of sizes) {
        adjustStock(
          addVariant(id, { sku, label, price, grams }),
          25,
          'Opening stock',
        );
      }
      setProductStatus(id, 'live');
    }
  }
  createCoupon({
    code: 'WELCOME10',
    kind: 'percent',
    value: 10,
    minimum: 3000,
  });
});
console.log('Sample catalogue loaded.');
