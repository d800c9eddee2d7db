import { expect, it } from 'vitest';
import {
  hashPassword,
  passwordField,
  verifyPassword,
} from '../../src/auth/passwords';
import { password } from '../support/factories';

it('salts each hash', async () => {
  expect(await hashPassword(password)).not.toBe(await hashPassword(password));
});

it('matches an accent however the keyboard encoded it', async () => {
  const hash = await hashPassword(`${password}\u00e9`);
  expect(await verifyPassword(`${password}e\u0301`, hash)).toBe(true);
  expect(await verifyPassword(`${password}e`, hash)).toBe(false);
});

it('never matches an account that has no password yet', async () => {
  expect(await verifyPassword('', null)).toBe(false);
});

it('turns down long but repetitive choices', () => {
  expect(passwordField.safeParse('ab'.repeat(10)).success).toBe(false);
});
