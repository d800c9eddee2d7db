import { all, one, run, scalar } from '../db/connection';
import { sqlDate } from '../utils/dates';
import { ShopError } from '../utils/errors';
import { Cents, formatMoney } from '../utils/money';

export interface Coupon {
  code: string;
  kind: 'percent' | 'fixed' | 'delivery';
  /** A percentage or an amount in cents, depending on the kind. */
  value: number;
  minimum: Cents;
  maxUses?: number | null;
  expiresOn?: string | null;
}

type StoredCoupon = Coupon & { active: 0 | 1; uses: number };

// A cancelled order gives its use back.
const USES =
  "SELECT COUNT(*) FROM orders WHERE status != 'cancelled' AND coupon_code";
const WITH_USES = `SELECT *, (${USES} = coupons.code) AS uses FROM coupons`;

export function findCoupon(code: string): StoredCoupon | undefined {
  return one(`${WITH_USES} WHERE code = ?`, code.trim());
}

export function listCoupons(): StoredCoupon[] {
  return all(`${WITH_USES} ORDER BY active DESC, code`);
}

/** Why the coupon cannot be used, or undefined if it can. */
export function couponProblem(
  coupon: StoredCoupon,
  subtotal: Cents,
  userId: number | null,
) {
  if (!coupon.active || (coupon.expiresOn && coupon.expiresOn < sqlDate())) {
    return 'That code has expired.';
  }
  if (coupon.maxUses && coupon.uses >= coupon.maxUses)
    return 'That code has been used up.';
  if (
    userId &&
    scalar(`${USES} = ? AND user_id = ?`, coupon.code, userId) > 0
  ) {
    return 'You have already used that code.';
  }
  if (subtotal < coupon.minimum) {
    return `Add ${formatMoney(coupon.minimum - subtotal)} more to use that code.`;
  }
  return undefined;
}

export function createCoupon(coupon: Coupon): void {
  if (findCoupon(coupon.code))
    throw new ShopError(`The code ${coupon.code} already exists.`);
  run(
    `INSERT INTO coupons (code, kind, value, minimum, max_uses, expires_on)
     VALUES (@code, @kind, @value, @minimum, @maxUses, @expiresOn)`,
    {
      ...coupon,
      maxUses: coupon.maxUses ?? null,
      expiresOn: coupon.expiresOn ?? null,
    },
  );
}

export function toggleCoupon(code: string): void {
  run('UPDATE coupons SET active = NOT active WHERE code = ?', code);
}
