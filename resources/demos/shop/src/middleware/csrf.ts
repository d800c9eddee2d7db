import { RequestHandler } from 'express';
import { readCookie, setCookie } from '../utils/cookies';
import { ShopError } from '../utils/errors';
import { newToken, sameToken } from '../utils/tokens';

const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);
const TOKEN_SHAPE = /^[\w-]{43}$/;

/** Every form repeats the value of a cookie that other sites cannot read. */
export const csrf: RequestHandler = (req, res, next) => {
  let token = readCookie(req, 'csrf');
  // The value goes into pages unescaped, so accept only what newToken() makes.
  if (!token || !TOKEN_SHAPE.test(token)) {
    token = newToken();
    setCookie(res, 'csrf', token);
  }
  res.locals.csrfField = `<input type="hidden" name="_csrf" value="${token}">`;

  if (
    !SAFE_METHODS.has(req.method) &&
    !sameToken(token, String(req.body?._csrf ?? ''))
  ) {
    throw new ShopError(
      'This form has expired. Reload the page and try again.',
      403,
    );
  }
  next();
};
