import express, { Router } from 'express';
import { config } from '../config';
import { handlePaymentEvent, paymentEvent } from '../payments/events';
import { verifySignature } from '../payments/signature';
import { ShopError } from '../utils/errors';
import { log } from '../utils/logger';

export const webhookRouter = Router();

// The provider counts any answer but 2xx as a failure, a redirect included, and tries again.
webhookRouter.post(
  '/payments',
  express.text({ type: '*/*', limit: '64kb' }),
  (req, res) => {
    const body = typeof req.body === 'string' ? req.body : '';
    if (
      !verifySignature(
        req.get('x-signature') ?? '',
        body,
        config.payments.webhookKey,
      )
    ) {
      log.warn('Webhook with a bad signature', { id: req.id });
      throw new ShopError('Bad signature', 401);
    }

    handlePaymentEvent(paymentEvent.parse(JSON.parse(body)));
    res.sendStatus(204);
  },
);
