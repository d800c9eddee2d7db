import { z } from 'zod';
import { all, run, scalar } from '../db/connection';
import { ShopError } from '../utils/errors';
import { holdReason } from './moderation';

export const reviewForm = z.object({
  stars: z.coerce.number().int().min(1).max(5),
  body: z.string().trim().min(20, 'Please write a sentence or two').max(2000),
});

export interface Review extends z.infer<typeof reviewForm> {
  id: number;
  author: string;
  verified: 0 | 1;
  createdAt: string;
}

function hasReceived(userId: number, productId: number): boolean {
  const deliveries = scalar(
    `SELECT COUNT(*) FROM orders o
     JOIN order_lines l ON l.order_id = o.id JOIN variants v ON v.id = l.variant_id
     WHERE o.user_id = ? AND v.product_id = ? AND o.status = 'delivered'`,
    userId,
    productId,
  );
  return deliveries > 0;
}

export function submitReview(
  userId: number,
  productId: number,
  form: z.infer<typeof reviewForm>,
) {
  const verified = hasReceived(userId, productId);
  const status = holdReason(form.body, verified) ? 'held' : 'published';
  const added = run(
    `INSERT OR IGNORE INTO reviews (product_id, user_id, stars, body, verified, status)
     VALUES (@productId, @userId, @stars, @body, @verified, @status)`,
    { ...form, productId, userId, status, verified: Number(verified) },
  );
  if (!added) throw new ShopError('You have already reviewed this product.');
  return status;
}

export function publishedReviews(productId: number): Review[] {
  return all(
    `SELECT r.*, u.name AS author FROM reviews r JOIN users u ON u.id = r.user_id
     WHERE r.product_id = ? AND r.status = 'published'
     ORDER BY r.verified DESC, r.id DESC LIMIT 30`,
    productId,
  );
}
