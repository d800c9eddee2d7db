import { z } from 'zod';
import { config } from '../config';
import { UpstreamError } from '../utils/errors';
import { Cents } from '../utils/money';
import { withRetry } from '../utils/retry';

const hostedPayment = z.object({
  id: z.string(),
  redirect_url: z.string().url(),
});

/** The provider carries out each idempotency key once, which makes retries safe. */
function post(
  path: string,
  idempotencyKey: string,
  body: object,
): Promise<unknown> {
  return withRetry(async () => {
    const response = await fetch(`${config.payments.origin}/v2${path}`, {
      method: 'POST',
      headers: {
        Authorization: `Bearer ${config.payments.apiKey}`,
        'Content-Type': 'application/json',
        'Idempotency-Key': idempotencyKey,
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(8000),
    });
    if (!response.ok)
      throw new UpstreamError('The payment provider', response.status);
    return response.json();
  });
}

export const gateway = {
  async createPayment(
    key: string,
    amount: Cents,
    description: string,
    returnUrl: string,
  ) {
    const body = {
      amount,
      currency: 'EUR',
      description,
      return_url: returnUrl,
    };
    const payment = hostedPayment.parse(await post('/payments', key, body));
    return { reference: payment.id, pageUrl: payment.redirect_url };
  },

  async refund(key: string, reference: string, amount: Cents): Promise<void> {
    await post(`/payments/${encodeURIComponent(reference)}/refunds`, key, {
      amount,
    });
  },
};
