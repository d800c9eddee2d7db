import { RequestHandler } from 'express';
import { clearCookie } from '../utils/cookies';
import { localPath } from '../utils/urls';

// Addresses from the previous shop system that are still printed on packaging.
const MOVED = new Map([
  ['/basket', '/cart'],
  ['/my-account', '/account'],
  ['/signin', '/login'],
  ['/track', '/orders'],
]);

/** Gives every page one address, with no trailing slash. */
export const canonicalPaths: RequestHandler = (req, res, next) => {
  if (req.method !== 'GET') return next();

  const trimmed = req.path.replace(/\/$/, '') || '/';
  const path = MOVED.get(trimmed) ?? trimmed;
  if (path === req.path) return next();

  res.redirect(301, localPath(path + req.url.slice(req.path.length), '/'));
};

/** Keeps people who are already signed in away from the account forms. */
export const guestsOnly: RequestHandler = (req, res, next) => {
  if (req.user) return res.redirect('/account');
  next();
};

/** Last step of POST /login, once the session cookie is set. */
export const afterLogin: RequestHandler = (req, res) => {
  res.flash(`Welcome back, ${req.user!.name}.`);
  clearCookie(res, 'returnTo');
  res.set('Cache-Control', 'no-store');
  res.redirect('/admin');
};
