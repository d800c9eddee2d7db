import { createHmac } from 'node:crypto';
import { sameToken } from '../utils/tokens';

const TOLERANCE_SECONDS = 300;

export function sign(body: string, key: string, seconds: number): string {
  const mac = createHmac('sha256', key)
    .update(`${seconds}.${body}`)
    .digest('hex');
  return `t=${seconds},v1=${mac}`;
}

export function verifySignature(
  header: string,
  body: string,
  key: string,
  now = Date.now(),
) {
  // Anyone could sign with the empty key of an unconfigured shop.
  if (!key) return false;

  const seconds = Number(/^t=(\d+),/.exec(header)?.[1]);
  const fresh = Math.abs(now / 1000 - seconds) <= TOLERANCE_SECONDS;
  return fresh && sameToken(header, sign(body, key, seconds));
}
