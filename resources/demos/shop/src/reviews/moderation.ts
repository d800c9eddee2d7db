import { all, run } from '../db/connection';
import { NotFoundError } from '../utils/errors';

/** Why a person should read the review first. The number of stars plays no part. */
export function holdReason(
  body: string,
  verified: boolean,
): string | undefined {
  if (/https?:\/\/|www\./i.test(body)) return 'Contains a link';
  if (/\S+@\S+\.\S+|(?:\d[ -]?){9,}/.test(body))
    return 'May contain contact details';

  const letters = body.match(/\p{L}/gu)?.length ?? 0;
  const capitals = body.match(/\p{Lu}/gu)?.length ?? 0;
  if (capitals > letters * 0.6) return 'Mostly capitals';

  return verified ? undefined : 'No matching purchase';
}

export function heldReviews() {
  return all<{
    id: number;
    product: string;
    stars: number;
    body: string;
    verified: 0 | 1;
  }>(
    `SELECT r.*, p.name AS product FROM reviews r JOIN products p ON p.id = r.product_id
     WHERE r.status = 'held' ORDER BY r.id`,
  ).map((review) => ({
    ...review,
    reason: holdReason(review.body, review.verified === 1),
  }));
}

export function decideReview(
  id: number,
  status: 'published' | 'rejected',
): void {
  if (!run('UPDATE reviews SET status = ? WHERE id = ?', status, id)) {
    throw new NotFoundError('review');
  }
}
