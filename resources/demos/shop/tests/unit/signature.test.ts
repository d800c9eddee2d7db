import { expect, it } from 'vitest';
import { sign, verifySignature } from '../../src/payments/signature';
import { newToken } from '../../src/utils/tokens';

const key = newToken();
const body = '{"id":"evt_1"}';
const sentAt = 1_740_000_000;
const header = sign(body, key, sentAt);

it('accepts a delivery for five minutes', () => {
  expect(verifySignature(header, body, key, (sentAt + 300) * 1000)).toBe(true);
  expect(verifySignature(header, body, key, (sentAt + 301) * 1000)).toBe(false);
});

it('notices a changed body', () => {
  expect(verifySignature(header, `${body} `, key, sentAt * 1000)).toBe(false);
});

it('refuses a malformed header', () => {
  expect(verifySignature('v1=abc', body, key, sentAt * 1000)).toBe(false);
});

it('refuses everything while no key is configured', () => {
  expect(verifySignature(sign(body, '', sentAt), body, '', sentAt * 1000)).toBe(
    false,
  );
});
