import { expect, it } from 'vitest';
import { parseCsv, toCsv } from '../../src/utils/csv';

it('reads back what it writes', () => {
  const rows = [
    ['Pan, 24 cm', 'The "big" one'],
    ['Two\nlines', ''],
  ];
  expect(parseCsv(toCsv(rows))).toEqual(rows);
});

it('copes with a byte order mark and blank lines', () => {
  expect(parseCsv('\uFEFFsku,price\r\n\r\nA,1\r\n')).toEqual([
    ['sku', 'price'],
    ['A', '1'],
  ]);
});

it('defuses formulas but leaves negative numbers alone', () => {
  expect(toCsv([['=1+1', -5]])).toBe("'=1+1,-5\r\n");
});

it('reports an open quotation', () => {
  expect(() => parseCsv('a,"b')).toThrow(/never closed/);
});
