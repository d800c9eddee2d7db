import { Router } from 'express';
import { z } from 'zod';
import { audit } from '../../admin/audit';
import {
  createCoupon,
  findCoupon,
  listCoupons,
  toggleCoupon,
} from '../../coupons/coupons';
import { describeCoupon } from '../../coupons/discount';
import { found } from '../../utils/errors';
import { moneyField } from '../../utils/money';

const blank = z.literal('').transform(() => null);

const couponForm = z.object({
  code: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[A-Z0-9]{4,20}$/, 'Use 4 to 20 letters or digits'),
  kind: z.enum(['percent', 'fixed', 'delivery']),
  minimum: moneyField,
  maxUses: blank.or(z.coerce.number().int().positive()),
  expiresOn: blank.or(z.string().date()),
});

const VALUE_FIELDS = {
  percent: z.coerce.number().int().min(1).max(90),
  fixed: moneyField,
  delivery: z.unknown().transform(() => 0),
};

export const couponAdmin = Router();

couponAdmin.get('/', (_req, res) => {
  res.render('admin/coupons', { coupons: listCoupons(), describeCoupon });
});

couponAdmin.post('/', (req, res) => {
  const form = couponForm.parse(req.body);
  const coupon = {
    ...form,
    value: VALUE_FIELDS[form.kind].parse(req.body.value),
  };
  createCoupon(coupon);
  audit(req.user!, 'coupon.create', coupon.code, describeCoupon(coupon));
  res.flash(`${coupon.code} can be used now.`);
  res.redirect('/admin/coupons');
});

couponAdmin.post('/:code/toggle', (req, res) => {
  const coupon = found(findCoupon(req.params.code), 'coupon');
  toggleCoupon(coupon.code);
  audit(
    req.user!,
    coupon.active ? 'coupon.disable' : 'coupon.enable',
    coupon.code,
  );
  res.redirect('/admin/coupons');
});
