import { all, run, scalar, transaction } from '../db/connection';
import { ShopError } from '../utils/errors';
import { addressesOf } from './addresses';
import { User } from './users';
import { wishlistOf } from './wishlist';

const PERSONAL_TABLES = [
  'carts',
  'addresses',
  'reviews',
  'wishlist',
  'sessions',
  'password_resets',
];

export function exportPersonalData(user: User) {
  return {
    exportedAt: new Date().toISOString(),
    account: user,
    addresses: addressesOf(user.id),
    wishlist: wishlistOf(user.id).map((wish) => wish.name),
    orders: all(
      'SELECT number, status, address, total, created_at FROM orders WHERE user_id = ?',
      user.id,
    ),
    reviews: all(
      'SELECT stars, body, status, created_at FROM reviews WHERE user_id = ?',
      user.id,
    ),
  };
}

/** Orders are tax records, so the account row stays, with nothing personal in it. */
export function closeAccount(userId: number): void {
  transaction(() => {
    const open = scalar(
      "SELECT COUNT(*) FROM orders WHERE user_id = ? AND status IN ('pending', 'paid', 'shipped')",
      userId,
    );
    if (open > 0)
      throw new ShopError(
        'You can close your account once your orders have arrived.',
      );

    for (const table of PERSONAL_TABLES)
      run(`DELETE FROM ${table} WHERE user_id = ?`, userId);
    run(
      `UPDATE users
       SET email = ?, name = 'Closed account', password_hash = NULL, marketing = 0, blocked = 1
       WHERE id = ?`,
      `closed-${userId}@example.com`,
      userId,
    );
  });
}
