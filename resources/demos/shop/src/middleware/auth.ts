import { RequestHandler } from 'express';
import { can, isStaff, Permission } from '../auth/permissions';
import { setCookie } from '../utils/cookies';
import { MINUTE } from '../utils/dates';
import { ShopError } from '../utils/errors';

export const requireUser: RequestHandler = (req, res, next) => {
  if (req.user) {
    res.set('Cache-Control', 'private, no-store');
    return next();
  }

  // A form post cannot be replayed, so only remember pages that can be fetched again.
  if (req.method === 'GET') {
    setCookie(res, 'returnTo', req.originalUrl, 15 * MINUTE);
  }
  res.redirect('/login');
};

export const requireStaff: RequestHandler = (req, _res, next) => {
  if (!isStaff(req.user))
    throw new ShopError('This area is for staff only.', 403);
  next();
};

export function requirePermission(permission: Permission): RequestHandler {
  return (req, _res, next) => {
    if (!can(req.user, permission)) {
      throw new ShopError(`Your role does not cover ${permission}.`, 403);
    }
    next();
  };
}
