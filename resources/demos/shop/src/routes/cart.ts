import { Router } from 'express';
import { z } from 'zod';
import {
  MAX_QUANTITY,
  quantityOf,
  setCoupon,
  setQuantity,
} from '../cart/carts';
import { priceCart } from '../cart/totals';
import { couponProblem, findCoupon } from '../coupons/coupons';
import { describeCoupon } from '../coupons/discount';
import { ensureCart } from '../middleware/cart';
import { rateLimit } from '../middleware/rateLimit';
import { MINUTE } from '../utils/dates';
import { ShopError } from '../utils/errors';
import { localPath } from '../utils/urls';

const lineForm = z.object({
  variantId: z.coerce.number().int().positive(),
  quantity: z.coerce.number().int().min(0).max(MAX_QUANTITY).default(1),
});

export const cartRouter = Router();

cartRouter.get('/', (req, res) => {
  res.render('cart', {
    priced: req.cart ? priceCart(req.cart) : null,
    maxQuantity: MAX_QUANTITY,
  });
});

cartRouter.post('/add', (req, res) => {
  const { variantId, quantity } = lineForm.parse(req.body);
  const cart = ensureCart(req, res);
  setQuantity(cart.id, variantId, quantityOf(cart.id, variantId) + quantity);
  res.flash('Added to your cart.');
  res.redirect(localPath(req.body.back, '/cart'));
});

cartRouter.post('/update', (req, res) => {
  const { variantId, quantity } = lineForm.parse(req.body);
  if (req.cart) setQuantity(req.cart.id, variantId, quantity);
  res.redirect('/cart');
});

cartRouter.post('/coupon', rateLimit(10, 10 * MINUTE), (req, res) => {
  const cart = ensureCart(req, res);
  const coupon = findCoupon(String(req.body.code ?? ''));
  if (!coupon) throw new ShopError('We do not know that code.');

  const problem = couponProblem(coupon, priceCart(cart).subtotal, cart.userId);
  if (problem) throw new ShopError(problem);

  setCoupon(cart.id, coupon.code);
  res.flash(`Code accepted: ${describeCoupon(coupon)}.`);
  res.redirect('/cart');
});

cartRouter.post('/coupon/remove', (req, res) => {
  if (req.cart) setCoupon(req.cart.id, null);
  res.redirect('/cart');
});
