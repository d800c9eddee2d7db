import { z } from 'zod';
import { PostalAddress } from '../accounts/addresses';
import { config } from '../config';
import { UpstreamError } from '../utils/errors';
import { Method } from './rates';

const SERVICE_CODES: Record<Method, string> = {
  standard: 'PARCEL',
  express: 'PRIORITY',
};

const label = z.object({ tracking_number: z.string(), pdf: z.string().url() });
const scans = z.object({ scans: z.array(z.object({ code: z.string() })) });

async function call(path: string, init: RequestInit = {}): Promise<unknown> {
  const response = await fetch(`${config.carrier.origin}/api${path}`, {
    ...init,
    headers: {
      'X-Api-Key': config.carrier.apiKey,
      'Content-Type': 'application/json',
    },
    redirect: 'error',
    signal: AbortSignal.timeout(15_000),
  });
  if (!response.ok) throw new UpstreamError('The carrier', response.status);
  return response.json();
}

/** Never retry this: the carrier bills for every label it makes. */
export async function buyLabel(
  reference: string,
  to: PostalAddress,
  method: Method,
  grams: number,
) {
  const body = JSON.stringify({
    reference,
    service: SERVICE_CODES[method],
    weight_kg: grams / 1000,
    consignee: {
      name: to.recipient,
      line1: to.street,
      zip: to.postcode,
      city: to.city,
    },
    destination: to.country,
  });
  const bought = label.parse(await call('/labels', { method: 'POST', body }));
  return { tracking: bought.tracking_number, labelUrl: bought.pdf };
}

export async function isDelivered(tracking: string): Promise<boolean> {
  const result = scans.parse(
    await call(`/parcels/${encodeURIComponent(tracking)}`),
  );
  return result.scans.some(
    ({ code }) => code === 'DELIVERED' || code === 'COLLECTED',
  );
}

export function trackingUrl(tracking: string): string {
  return `${config.carrier.origin}/track/${encodeURIComponent(tracking)}`;
}
