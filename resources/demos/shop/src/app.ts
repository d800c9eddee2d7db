import cookieParser from 'cookie-parser';
import express, { Express } from 'express';
import { config } from './config';
import { loadCart } from './middleware/cart';
import { csrf } from './middleware/csrf';
import { handleError, notFound } from './middleware/errors';
import { flash } from './middleware/flash';
import { viewLocals } from './middleware/locals';
import { canonicalPaths } from './middleware/redirect';
import { requestLog } from './middleware/requestLog';
import { securityHeaders } from './middleware/securityHeaders';
import { loadSession } from './middleware/session';
import { routes } from './routes';
import { webhookRouter } from './routes/webhooks';

export function createApp(): Express {
  const app = express();
  app.disable('x-powered-by');
  app.set('trust proxy', config.production ? 1 : false);
  app.set('view engine', 'ejs');
  app.set('views', 'views');

  app.use(requestLog, securityHeaders);
  app.use(express.static('public', { maxAge: config.production ? '1d' : 0 }));

  // Signatures cover the raw body, so webhooks come before the body parser.
  app.use('/webhooks', webhookRouter);

  app.use(
    cookieParser(),
    express.urlencoded({ extended: false, limit: '200kb' }),
  );
  app.use(loadSession, loadCart, flash, viewLocals, csrf, canonicalPaths);
  app.use(routes);

  app.use(notFound);
  app.use(handleError);
  return app;
}
