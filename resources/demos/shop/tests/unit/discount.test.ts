import { expect, it } from 'vitest';
import { Coupon } from '../../src/coupons/coupons';
import { describeCoupon, discountOn } from '../../src/coupons/discount';

function coupon(kind: Coupon['kind'], value: number, minimum = 0): Coupon {
  return { code: 'TEST', kind, value, minimum };
}

it('rounds a percentage to the nearest cent', () => {
  expect(discountOn(coupon('percent', 15), 1999)).toBe(300);
});

it('always leaves something to charge', () => {
  expect(discountOn(coupon('fixed', 2000), 1400)).toBe(1350);
  expect(discountOn(coupon('fixed', 2000), 0)).toBe(0);
});

it('takes nothing off the goods for free delivery', () => {
  expect(discountOn(coupon('delivery', 0), 5000)).toBe(0);
});

it('mentions the minimum only when there is one', () => {
  expect(describeCoupon(coupon('percent', 10))).toBe('10% off');
  expect(describeCoupon(coupon('fixed', 500, 4000))).toBe(
    '€5.00 off from €40.00',
  );
});
