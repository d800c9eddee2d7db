import { expect, it, vi } from 'vitest';
import { deliveryOptions } from '../../src/shipping/rates';

const prices = (...args: Parameters<typeof deliveryOptions>) =>
  deliveryOptions(...args).map((option) => option.price);

it('counts packaging towards the weight', () => {
  expect(prices('DE', 1750, 2000)).toEqual([490, 1390]);
  expect(prices('DE', 1751, 2000)).toEqual([550, 1450]);
});

it('makes only standard delivery free', () => {
  expect(prices('NL', 500, 10_000)).toEqual([0, 1790]);
});

it('has no express and no threshold in the far zone', () => {
  expect(prices('PT', 500, 90_000)).toEqual([1390]);
});

it('offers nothing the carrier would refuse', () => {
  expect(prices('DE', 30_000, 2000)).toEqual([]);
  expect(prices('US', 500, 2000)).toEqual([]);
});

it('promises Monday for an express order on Friday', () => {
  vi.useFakeTimers({ now: new Date('2025-03-07T10:00:00Z') });
  const [, express] = deliveryOptions('DE', 500, 2000);
  expect(express.arrives.toISOString()).toMatch(/^2025-03-10/);
});
