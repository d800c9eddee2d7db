import { all } from '../db/connection';
import { DAY, sqlTime } from '../utils/dates';
import { Product, ProductCard } from './products';

export function newArrivals(limit: number): ProductCard[] {
  return all('SELECT * FROM product_cards ORDER BY id DESC LIMIT ?', limit);
}

export function bestSellers(limit: number): ProductCard[] {
  return all(
    `SELECT c.* FROM product_cards c
     JOIN variants v ON v.product_id = c.id
     JOIN order_lines l ON l.variant_id = v.id
     JOIN orders o ON o.id = l.order_id
     WHERE o.status NOT IN ('pending', 'cancelled') AND o.created_at > ?
     GROUP BY c.id ORDER BY SUM(l.quantity) DESC LIMIT ?`,
    sqlTime(-60 * DAY),
    limit,
  );
}

/** Products bought together with this one, topped up from its category. */
export function relatedTo(product: Product, limit = 4): ProductCard[] {
  return all(
    `WITH bought AS (
       SELECT DISTINCT l.order_id, v.product_id
       FROM order_lines l JOIN variants v ON v.id = l.variant_id
     ), together AS (
       SELECT b.product_id, COUNT(*) AS times FROM bought a JOIN bought b USING (order_id)
       WHERE a.product_id = @id GROUP BY b.product_id
     )
     SELECT c.* FROM product_cards c LEFT JOIN together t ON t.product_id = c.id
     WHERE c.id != @id AND (t.times > 1 OR c.category_id = @categoryId)
     ORDER BY t.times DESC NULLS LAST, c.id DESC LIMIT @limit`,
    { id: product.id, categoryId: product.categoryId, limit },
  );
}
