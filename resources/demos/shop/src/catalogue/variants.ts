import { z } from 'zod';
import { all, insert, one, run } from '../db/connection';
import { ShopError } from '../utils/errors';
import { Cents, moneyField } from '../utils/money';

export const variantForm = z.object({
  sku: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[A-Z0-9-]{3,20}$/, 'Use letters, digits and dashes'),
  label: z.string().trim().min(1).max(40),
  price: moneyField.pipe(z.number().positive()),
  grams: z.coerce.number().int().min(1).max(29_000),
});

export type Variant = z.infer<typeof variantForm> & {
  id: number;
  productId: number;
};

export function variantsOf(
  productId: number,
): (Variant & { available: number })[] {
  return all(
    `SELECT v.*, s.on_hand - s.reserved AS available
     FROM variants v JOIN stock s ON s.variant_id = v.id
     WHERE v.product_id = ? ORDER BY v.price, v.label`,
    productId,
  );
}

export function findVariantBySku(sku: string): Variant | undefined {
  return one('SELECT * FROM variants WHERE sku = ?', sku.trim().toUpperCase());
}

export function addVariant(
  productId: number,
  fields: z.infer<typeof variantForm>,
): number {
  if (findVariantBySku(fields.sku))
    throw new ShopError(`The SKU ${fields.sku} is already in use.`);
  return insert(
    `INSERT INTO variants (product_id, sku, label, price, grams)
     VALUES (@productId, @sku, @label, @price, @grams)`,
    { ...fields, productId },
  );
}

export function setPrice(variantId: number, price: Cents): void {
  run('UPDATE variants SET price = ? WHERE id = ?', price, variantId);
}
