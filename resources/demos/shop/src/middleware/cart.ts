import { Request, RequestHandler, Response } from 'express';
import { Cart, cartOfGuest, cartOfUser, createCart } from '../cart/carts';
import { readCookie, setCookie } from '../utils/cookies';
import { DAY } from '../utils/dates';

export const loadCart: RequestHandler = (req, _res, next) => {
  const token = readCookie(req, 'cart');
  if (req.user) req.cart = cartOfUser(req.user.id);
  else if (token) req.cart = cartOfGuest(token);
  next();
};

/** Carts are made on first use, so that crawlers do not fill the table. */
export function ensureCart(req: Request, res: Response): Cart {
  if (!req.cart) {
    req.cart = createCart(req.user?.id ?? null);
    if (!req.user) setCookie(res, 'cart', req.cart.token, 30 * DAY);
  }
  return req.cart;
}
