import { describe, expect, it } from 'vitest';
import { allocate, formatMoney, parseMoney } from '../../src/utils/money';

describe('parseMoney', () => {
  it.each([
    ['12', 1200],
    ['12.5', 1250],
    ['12,05', 1205],
    [' 0.29 ', 29],
  ])('reads %j as %i cents', (text, cents) => {
    expect(parseMoney(text)).toBe(cents);
  });

  it.each(['', '-3', '1.999', '1,200.00', '1e3'])('refuses %j', (text) => {
    expect(parseMoney(text)).toBeUndefined();
  });
});

describe('allocate', () => {
  it('loses no cent on thirds', () => {
    expect(allocate(100, [1, 1, 1])).toEqual([33, 34, 33]);
  });

  it('gives nothing to a weight of zero', () => {
    expect(allocate(500, [3, 2, 0])).toEqual([300, 200, 0]);
  });
});

it('formats euros with separators', () => {
  expect(formatMoney(123450)).toBe('€1,234.50');
});
