import { Cents, formatMoney } from '../utils/money';
import { Coupon } from './coupons';

// The payment provider refuses charges below this.
const SMALLEST_CHARGE = 50;

/** The amount taken off the goods. Free delivery is handled with the shipping rates. */
export function discountOn(coupon: Coupon, subtotal: Cents): Cents {
  if (coupon.kind === 'delivery') return 0;
  const wanted =
    coupon.kind === 'fixed'
      ? coupon.value
      : Math.round((subtotal * coupon.value) / 100);
  return Math.max(0, Math.min(wanted, subtotal - SMALLEST_CHARGE));
}

export function describeCoupon({ kind, value, minimum }: Coupon): string {
  const offer = {
    percent: `${value}% off`,
    fixed: `${formatMoney(value)} off`,
    delivery: 'Free standard delivery',
  }[kind];
  return minimum > 0 ? `${offer} from ${formatMoney(minimum)}` : offer;
}
