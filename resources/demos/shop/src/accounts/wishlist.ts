import { ProductCard } from '../catalogue/products';
import { all, run, scalar } from '../db/connection';
import { Cents } from '../utils/money';

export interface Wish extends ProductCard {
  /** How far the price has fallen since the product was saved. */
  drop: Cents;
}

export function wishlistOf(userId: number): Wish[] {
  return all(
    `SELECT c.*, MAX(w.price_saved - c.price, 0) AS "drop"
     FROM wishlist w JOIN product_cards c ON c.id = w.product_id
     WHERE w.user_id = ? ORDER BY w.created_at DESC`,
    userId,
  );
}

export function isWished(userId: number, productId: number): boolean {
  const sql =
    'SELECT COUNT(*) FROM wishlist WHERE user_id = ? AND product_id = ?';
  return scalar(sql, userId, productId) > 0;
}

/** Returns whether the product is on the list afterwards. */
export function toggleWish(userId: number, productId: number): boolean {
  if (
    run(
      'DELETE FROM wishlist WHERE user_id = ? AND product_id = ?',
      userId,
      productId,
    )
  ) {
    return false;
  }
  const added = run(
    `INSERT INTO wishlist (user_id, product_id, price_saved)
     SELECT ?, id, price FROM product_cards WHERE id = ?`,
    userId,
    productId,
  );
  return added > 0;
}
