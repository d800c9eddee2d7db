import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { z } from 'zod';

const derive = promisify<string, Buffer, number, Buffer>(scrypt);
const KEY_BYTES = 64;

export const passwordField = z
  .string()
  .min(10, 'Use at least 10 characters')
  .max(200, 'Use at most 200 characters')
  .refine((value) => new Set(value).size >= 5, 'Use a wider mix of characters');

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password.normalize('NFKC'), salt, KEY_BYTES);
  return ['scrypt', salt.toString('hex'), key.toString('hex')].join(':');
}

/** Takes as long without a stored hash as with one, so timing does not reveal accounts. */
export async function verifyPassword(
  password: string,
  stored?: string | null,
): Promise<boolean> {
  const [, salt = '00', key = ''] = (stored ?? '').split(':');
  const actual = await derive(
    password.normalize('NFKC'),
    Buffer.from(salt, 'hex'),
    KEY_BYTES,
  );
  const expected = Buffer.from(key, 'hex');
  return expected.length === KEY_BYTES && timingSafeEqual(actual, expected);
}
