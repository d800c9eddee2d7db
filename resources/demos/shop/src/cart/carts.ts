import { TaxClass } from '../checkout/tax';
import { all, one, run, scalar } from '../db/connection';
import { Method } from '../shipping/rates';
import { availableUnits } from '../stock/levels';
import { ShopError } from '../utils/errors';
import { Cents } from '../utils/money';
import { newToken } from '../utils/tokens';

export const MAX_QUANTITY = 20;

export interface Cart {
  id: number;
  token: string;
  userId: number | null;
  couponCode: string | null;
  addressId: number | null;
  method: Method | null;
}

export interface CartLine {
  variantId: number;
  slug: string;
  name: string;
  price: Cents;
  grams: number;
  taxClass: TaxClass;
  quantity: number;
}

export function cartOfUser(userId: number): Cart | undefined {
  return one('SELECT * FROM carts WHERE user_id = ?', userId);
}

export function cartOfGuest(token: string): Cart | undefined {
  return one('SELECT * FROM carts WHERE token = ? AND user_id IS NULL', token);
}

export function createCart(userId: number | null): Cart {
  return one<Cart>(
    'INSERT INTO carts (token, user_id) VALUES (?, ?) RETURNING *',
    newToken(),
    userId,
  )!;
}

/** Lines at today's prices. Products taken off sale drop out. */
export function linesOf(cartId: number): CartLine[] {
  return all(
    `SELECT l.variant_id, l.quantity, v.price, v.grams, p.slug, p.tax_class,
            p.name || ', ' || v.label AS name
     FROM cart_lines l
     JOIN variants v ON v.id = l.variant_id
     JOIN products p ON p.id = v.product_id AND p.status = 'live'
     WHERE l.cart_id = ? ORDER BY l.rowid`,
    cartId,
  );
}

export function itemCount(cartId: number): number {
  return linesOf(cartId).reduce((count, line) => count + line.quantity, 0);
}

export function quantityOf(cartId: number, variantId: number): number {
  const sql =
    'SELECT quantity FROM cart_lines WHERE cart_id = ? AND variant_id = ?';
  return scalar(sql, cartId, variantId);
}

/** Zero removes the line. */
export function setQuantity(
  cartId: number,
  variantId: number,
  quantity: number,
): void {
  if (quantity === 0) {
    run(
      'DELETE FROM cart_lines WHERE cart_id = ? AND variant_id = ?',
      cartId,
      variantId,
    );
  } else {
    const limit = Math.min(availableUnits(variantId), MAX_QUANTITY);
    if (limit === 0) throw new ShopError('Sorry, that has sold out.');
    if (quantity > limit)
      throw new ShopError(`You can order up to ${limit} of that at present.`);
    run(
      `INSERT INTO cart_lines (cart_id, variant_id, quantity) VALUES (?, ?, ?)
       ON CONFLICT DO UPDATE SET quantity = excluded.quantity`,
      cartId,
      variantId,
      quantity,
    );
  }
  run(
    'UPDATE carts SET updated_at = CURRENT_TIMESTAMP, reminded = 0 WHERE id = ?',
    cartId,
  );
}

export function setCoupon(cartId: number, code: string | null): void {
  run('UPDATE carts SET coupon_code = ? WHERE id = ?', code, cartId);
}

export function deleteCart(cartId: number): void {
  run('DELETE FROM carts WHERE id = ?', cartId);
}
