import { expect, it } from 'vitest';
import { includedTax } from '../../src/checkout/tax';
import { COUNTRIES } from '../../src/shipping/zones';

it('takes VAT out of the price instead of adding it', () => {
  expect(includedTax(11900, 'DE', 'standard')).toBe(1900);
});

it('handles fractional and zero rates', () => {
  expect(includedTax(2110, 'FR', 'reduced')).toBe(110);
  expect(includedTax(2110, 'IE', 'reduced')).toBe(0);
});

it.each(Object.keys(COUNTRIES))(
  'has a rate for %s, where we deliver',
  (country) => {
    expect(includedTax(1000, country, 'standard')).toBeGreaterThan(0);
  },
);

it('does not guess for other countries', () => {
  expect(() => includedTax(1000, 'CH', 'standard')).toThrow('No VAT rate');
});
