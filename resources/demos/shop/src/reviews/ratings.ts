import { all } from '../db/connection';
import { sum } from '../utils/money';

// An average of one or two opinions says more about the reviewers than the product.
const MIN_FOR_AVERAGE = 3;

export function ratingOf(productId: number) {
  const rows = all<{ stars: number; count: number }>(
    `SELECT stars, COUNT(*) AS count FROM reviews
     WHERE product_id = ? AND status = 'published' GROUP BY stars`,
    productId,
  );
  const count = sum(rows.map((row) => row.count));
  const points = sum(rows.map((row) => row.stars * row.count));

  return {
    count,
    average:
      count >= MIN_FOR_AVERAGE ? Math.round((points / count) * 10) / 10 : null,
    bars: [5, 4, 3, 2, 1].map((stars) => ({
      stars,
      count: rows.find((row) => row.stars === stars)?.count ?? 0,
    })),
  };
}
