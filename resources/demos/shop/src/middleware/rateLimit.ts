import { RequestHandler } from 'express';
import { ShopError } from '../utils/errors';

interface Bucket {
  count: number;
  resetsAt: number;
}

/** A fixed window for each client address. Counts live in memory and reset on restart. */
export function rateLimit(limit: number, windowMs: number): RequestHandler {
  const buckets = new Map<string, Bucket>();

  setInterval(() => {
    for (const [key, bucket] of buckets) {
      if (bucket.resetsAt <= Date.now()) buckets.delete(key);
    }
  }, windowMs).unref();

  return (req, res, next) => {
    const now = Date.now();
    const key = req.ip ?? 'unknown';
    let bucket = buckets.get(key);
    if (!bucket || bucket.resetsAt <= now) {
      bucket = { count: 0, resetsAt: now + windowMs };
      buckets.set(key, bucket);
    }

    if (++bucket.count > limit) {
      res.set('Retry-After', String(Math.ceil((bucket.resetsAt - now) / 1000)));
      throw new ShopError('Too many requests. Please wait a little.', 429);
    }
    next();
  };
}
