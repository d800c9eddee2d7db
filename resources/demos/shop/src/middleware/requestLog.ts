import { randomUUID } from 'node:crypto';
import { RequestHandler } from 'express';
import { log } from '../utils/logger';

const SLOW_MS = 750;
const QUIET = /^\/(css|js|api\/health)\b/;

export const requestLog: RequestHandler = (req, res, next) => {
  const started = performance.now();
  // A reset link is as good as a password until it is used.
  const path = req.path.replace(/^(\/password\/reset)\/.+/, '$1/:token');

  req.id = randomUUID();
  res.set('X-Request-Id', req.id);

  res.on('finish', () => {
    const ms = Math.round(performance.now() - started);
    const level = ms > SLOW_MS ? 'warn' : QUIET.test(path) ? 'debug' : 'info';
    log[level](`${req.method} ${path}`, {
      id: req.id,
      status: res.statusCode,
      userId: req.user?.id,
      ms,
    });
  });
  next();
};
