import { z } from 'zod';
import { insert, one, run, scalar, transaction } from '../db/connection';
import { found, ShopError } from '../utils/errors';
import { Cents } from '../utils/money';
import { Page, paginate } from '../utils/pagination';
import { slugify, uniqueSlug } from '../utils/slug';
import { variantsOf } from './variants';

export const productForm = z.object({
  name: z.string().trim().min(2).max(120),
  description: z.string().trim().max(4000).default(''),
  categoryId: z.coerce.number().int().positive(),
  taxClass: z.enum(['standard', 'reduced']).default('standard'),
});

type ProductFields = z.infer<typeof productForm>;

export interface Product extends ProductFields {
  id: number;
  slug: string;
  status: 'draft' | 'live' | 'archived';
}

/** A live product as lists show it, with the price of its cheapest variant. */
export interface ProductCard {
  id: number;
  slug: string;
  name: string;
  price: Cents;
  image: string | null;
}

const ORDERINGS = new Map([
  ['cheapest', 'price, id'],
  ['dearest', 'price DESC, id'],
  ['name', 'name, id'],
]);

export function findProduct(id: number): Product | undefined {
  return one('SELECT * FROM products WHERE id = ?', id);
}

/** Also matches a former slug; compare with the result's slug to tell. */
export function findLiveProduct(slug: string): Product | undefined {
  return one(
    `SELECT * FROM products WHERE status = 'live'
     AND (slug = @slug OR id = (SELECT product_id FROM old_slugs WHERE slug = @slug))`,
    { slug },
  );
}

export function productsIn(
  categoryIds: number[],
  sort: string,
  page: unknown,
): Page<ProductCard> {
  return paginate(
    `SELECT * FROM product_cards WHERE category_id IN (SELECT value FROM json_each(?))
     ORDER BY ${ORDERINGS.get(sort) ?? 'id DESC'}`,
    [JSON.stringify(categoryIds)],
    page,
  );
}

export function allProducts(page: unknown): Page<Product> {
  return paginate(
    "SELECT * FROM products ORDER BY status = 'archived', name",
    [],
    page,
    50,
  );
}

function slugTaken(slug: string, exceptId = 0): boolean {
  const uses = scalar(
    `SELECT COUNT(*) FROM (SELECT id, slug FROM products UNION SELECT product_id, slug FROM old_slugs)
     WHERE slug = ? AND id != ?`,
    slug,
    exceptId,
  );
  return uses > 0;
}

export function createProduct(fields: ProductFields): number {
  return insert(
    `INSERT INTO products (category_id, slug, name, description, tax_class)
     VALUES (@categoryId, @slug, @name, @description, @taxClass)`,
    { ...fields, slug: uniqueSlug(fields.name, slugTaken) },
  );
}

export function updateProduct(
  id: number,
  fields: ProductFields,
  wantedSlug: string,
): void {
  transaction(() => {
    const before = found(findProduct(id), 'product');
    const slug = slugify(wantedSlug) || before.slug;
    if (slugTaken(slug, id))
      throw new ShopError(`Another product uses the slug "${slug}".`);
    if (slug !== before.slug)
      run('INSERT OR IGNORE INTO old_slugs VALUES (?, ?)', before.slug, id);
    run(
      `UPDATE products SET category_id = @categoryId, slug = @slug, name = @name,
         description = @description, tax_class = @taxClass, updated_at = CURRENT_TIMESTAMP
       WHERE id = @id`,
      { ...fields, slug, id },
    );
  });
}

export function setProductStatus(id: number, status: Product['status']): void {
  if (status === 'live' && variantsOf(id).length === 0) {
    throw new ShopError('Add a variant with a price before publishing.');
  }
  run(
    'UPDATE products SET status = ?, updated_at = CURRENT_TIMESTAMP WHERE id = ?',
    status,
    id,
  );
}
