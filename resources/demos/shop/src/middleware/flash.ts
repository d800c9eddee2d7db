import { RequestHandler } from 'express';
import { clearCookie, readCookie, setCookie } from '../utils/cookies';
import { MINUTE } from '../utils/dates';

const MAX_LENGTH = 400;

/** Carries one message across a redirect, in a cookie of the form "kind:text". */
export const flash: RequestHandler = (req, res, next) => {
  res.flash = (text, kind = 'success') => {
    setCookie(res, 'flash', `${kind}:${text.slice(0, MAX_LENGTH)}`, MINUTE);
  };

  res.locals.notice = null;
  const waiting = /^(success|error):(.+)$/s.exec(
    readCookie(req, 'flash') ?? '',
  );
  // A background request must not use up a message meant for the next page.
  if (waiting && req.method === 'GET' && !req.path.startsWith('/api/')) {
    res.locals.notice = { kind: waiting[1], text: waiting[2] };
    clearCookie(res, 'flash');
  }
  next();
};
