import { RequestHandler } from 'express';
import { User, users } from '../auth/login';
import { findSession, SESSION_COOKIE } from '../auth/session';
import { readCookie, setCookie } from '../utils/cookies';

declare module 'express-serve-static-core' {
  interface Request {
    user?: User;
    sessionId?: string;
  }
}

const RETURN_TO_TTL_MS = 15 * 60 * 1000;

export const attachUser: RequestHandler = (req, _res, next) => {
  const id = readCookie(req, SESSION_COOKIE);
  const session = id ? findSession(id) : undefined;
  const user = session && users.get(session.userId);
  if (user && !user.disabled) {
    req.user = user;
    req.sessionId = id;
  }
  next();
};

export const requireUser: RequestHandler = (req, res, next) => {
  if (req.user) return next();

  // A form post cannot be replayed, so only remember pages that can be fetched again.
  if (req.method === 'GET') {
    setCookie(res, 'returnTo', req.originalUrl, RETURN_TO_TTL_MS);
  }
  res.redirect('/login');
};

export const requireAdmin: RequestHandler = (req, res, next) => {
  if (req.user?.role === 'admin') return next();
  res.status(403).json({ error: 'This area is for administrators' });
};
