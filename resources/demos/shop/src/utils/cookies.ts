import { CookieOptions, Request, Response } from 'express';
import { config } from '../config';

export type CookieName = 'sid' | 'cart' | 'csrf' | 'flash' | 'returnTo';

const options: CookieOptions = {
  httpOnly: true,
  sameSite: 'lax',
  secure: config.production,
  path: '/',
};

export function readCookie(req: Request, name: CookieName): string | undefined {
  // cookie-parser turns values that start with "j:" into objects.
  const value: unknown = req.cookies?.[name];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** Without a lifetime, the cookie lasts until the browser closes. */
export function setCookie(
  res: Response,
  name: CookieName,
  value: string,
  lifetimeMs?: number,
) {
  res.cookie(
    name,
    value,
    lifetimeMs ? { ...options, maxAge: lifetimeMs } : options,
  );
}

export function clearCookie(res: Response, name: CookieName): void {
  res.clearCookie(name, options);
}
