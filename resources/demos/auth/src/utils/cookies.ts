import { CookieOptions, Request, Response } from 'express';

const DEFAULTS: CookieOptions = {
  httpOnly: true,
  sameSite: 'lax',
  secure: process.env.NODE_ENV === 'production',
  path: '/',
};

export function readCookie(req: Request, name: string): string | undefined {
  for (const pair of (req.headers.cookie ?? '').split(';')) {
    const separator = pair.indexOf('=');
    if (separator < 0 || pair.slice(0, separator).trim() !== name) continue;

    try {
      return decodeURIComponent(pair.slice(separator + 1).trim());
    } catch {
      // Treat a badly encoded value as missing.
      return undefined;
    }
  }
  return undefined;
}

export function setCookie(res: Response, name: string, value: string, maxAgeMs: number): void {
  res.cookie(name, value, { ...DEFAULTS, maxAge: maxAgeMs });
}

export function clearCookie(res: Response, name: string): void {
  res.clearCookie(name, DEFAULTS);
}
