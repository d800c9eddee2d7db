import { RequestHandler } from 'express';
import { findUser } from '../accounts/users';
import { sessionUserId } from '../auth/session';
import { clearCookie, readCookie } from '../utils/cookies';

/** Reads the account on every request, so that a block or a new role applies at once. */
export const loadSession: RequestHandler = (req, res, next) => {
  const token = readCookie(req, 'sid');
  if (!token) return next();

  const userId = sessionUserId(token);
  const user = userId === undefined ? undefined : findUser(userId);
  if (user && !user.blocked) req.user = user;
  else clearCookie(res, 'sid');
  next();
};
