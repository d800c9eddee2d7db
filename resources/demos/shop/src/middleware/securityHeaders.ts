import { RequestHandler } from 'express';
import { config } from '../config';

const policy = [
  "default-src 'self'",
  `img-src 'self' ${config.imageOrigin}`,
  // Browsers apply form-action to the redirect that follows the checkout form too.
  `form-action 'self' ${config.payments.origin}`,
  "frame-ancestors 'none'",
  "base-uri 'none'",
].join('; ');

export const securityHeaders: RequestHandler = (req, res, next) => {
  res.set({
    'Content-Security-Policy': policy,
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  });
  if (config.production)
    res.set('Strict-Transport-Security', 'max-age=31536000');
  if (req.path.startsWith('/admin')) res.set('X-Robots-Tag', 'noindex');
  next();
};
