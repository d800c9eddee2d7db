import { Request, RequestHandler, Response } from 'express';
import { z } from 'zod';
import {
  findUserByEmail,
  passwordHashOf,
  recordLogin,
  User,
} from '../accounts/users';
import { mergeGuestCart } from '../cart/merge';
import { clearCookie, readCookie, setCookie } from '../utils/cookies';
import { log } from '../utils/logger';
import { clearFailures, isLockedOut, recordFailure } from './lockout';
import { verifyPassword } from './passwords';
import { createSession } from './session';

const loginForm = z.object({
  email: z.string().trim().toLowerCase().max(254),
  password: z.string().max(200),
  remember: z.coerce.boolean(),
});

export function signIn(
  req: Request,
  res: Response,
  user: User,
  remember = false,
): void {
  const { token, lifetimeMs } = createSession(user.id, remember);
  setCookie(res, 'sid', token, remember ? lifetimeMs : undefined);
  recordLogin(user.id);
  req.user = user;

  const guestCart = readCookie(req, 'cart');
  if (guestCart) {
    mergeGuestCart(guestCart, user.id);
    clearCookie(res, 'cart');
  }
}

/** Shows the form again on failure; on success, starts a session and moves on. */
export const login: RequestHandler = async (req, res, next) => {
  const { email, password, remember } = loginForm.parse(req.body);
  const refuse = (status: number, problem: string) =>
    res.status(status).render('auth/login', { email, problem });

  if (isLockedOut(email)) {
    return refuse(429, 'Too many attempts. Try again in a quarter of an hour.');
  }

  const user = findUserByEmail(email);
  const matches = await verifyPassword(
    password,
    user && passwordHashOf(user.id),
  );
  if (!user || !matches || user.blocked) {
    recordFailure(email);
    log.warn('Login refused', { id: req.id, userId: user?.id });
    return refuse(401, 'That e-mail address and password do not match.');
  }

  clearFailures(email);
  signIn(req, res, user, remember);
  next();
};
