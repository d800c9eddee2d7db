import { linesOf } from '../cart/carts';
import { all, run, transaction } from '../db/connection';
import { queueMail } from '../email/outbox';
import { cartReminderMail } from '../email/templates/reminders';
import { availableUnits } from '../stock/levels';
import { DAY, sqlTime } from '../utils/dates';

/** One reminder for each cart, and only to people who agreed to marketing. */
export function remindAbandonedCarts(): void {
  const carts = all<{ id: number; email: string }>(
    `SELECT c.id, u.email FROM carts c JOIN users u ON u.id = c.user_id
     WHERE u.marketing AND NOT u.blocked AND NOT c.reminded AND c.updated_at BETWEEN ? AND ?`,
    sqlTime(-7 * DAY),
    sqlTime(-DAY),
  );

  for (const cart of carts) {
    const inStock = linesOf(cart.id).filter(
      (line) => availableUnits(line.variantId) > 0,
    );
    if (inStock.length === 0) continue;

    transaction(() => {
      queueMail(cart.email, cartReminderMail(inStock));
      run('UPDATE carts SET reminded = 1 WHERE id = ?', cart.id);
    });
  }
}
