import { RequestHandler } from 'express';
import { clearCookie } from '../utils/cookies';

/** Gives every page one address: /user/profile/ becomes /user/profile. */
export const stripTrailingSlash: RequestHandler = (req, res, next) => {
  if (req.method !== 'GET' || !/^(\/[\w-]+)+\/$/.test(req.path)) return next();

  const query = req.url.slice(req.path.length);
  res.redirect(301, req.path.slice(0, -1) + query);
};

/** Keeps people who are already signed in away from the sign-in form. */
export const guestsOnly: RequestHandler = (req, res, next) => {
  if (req.user) return res.redirect('/');
  next();
};

/** Last step of POST /login, once the session cookie is set. */
export const afterLogin: RequestHandler = (req, res) => {
  const user = req.user!;
  user.lastSeenAt = new Date().toISOString();
  console.info(`User ${user.id} signed in`);

  clearCookie(res, 'returnTo');
  res.set('Cache-Control', 'no-store');
  res.redirect('/admin');
};
