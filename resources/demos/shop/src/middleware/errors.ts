import { ErrorRequestHandler, Request, RequestHandler } from 'express';
import { ZodError } from 'zod';
import { NotFoundError, ShopError } from '../utils/errors';
import { log } from '../utils/logger';
import { localPath } from '../utils/urls';

export const notFound: RequestHandler = () => {
  throw new NotFoundError();
};

function describe(error: unknown): { status: number; message: string } {
  if (error instanceof ShopError) return error;
  if (error instanceof ZodError) {
    const { path, message } = error.issues[0];
    return {
      status: 422,
      message: path.length ? `${path.join('.')}: ${message}` : message,
    };
  }
  const status = (error as { status?: number })?.status ?? 500;
  if (status < 500)
    return { status, message: 'We could not read that request.' };
  return { status: 500, message: 'Something went wrong on our side.' };
}

function formPage(req: Request): string | undefined {
  const referrer = req.get('referer');
  if (req.method !== 'POST' || !referrer || !URL.canParse(referrer))
    return undefined;
  const url = new URL(referrer);
  return url.host === req.get('host')
    ? localPath(url.pathname + url.search, '/')
    : undefined;
}

export const handleError: ErrorRequestHandler = (error, req, res, next) => {
  if (res.headersSent) return next(error);

  const { status, message } = describe(error);
  if (status >= 500) log.error('Request failed', { id: req.id, error });

  if (/^\/(api|webhooks)\//.test(req.originalUrl)) {
    res.status(status).json({ error: message });
    return;
  }

  // A rejected form goes back to its page, with the reason on top.
  const back = status === 422 && formPage(req);
  if (back) {
    res.flash(message, 'error');
    return res.redirect(303, back);
  }
  res.status(status).render('error', { status, message, requestId: req.id });
};
