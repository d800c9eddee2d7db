import { expect, it } from 'vitest';
import { pageBounds } from '../../src/utils/pagination';

it('finds the offset of a page in the middle', () => {
  expect(pageBounds('2', 50, 24)).toEqual({ number: 2, last: 3, offset: 24 });
});

it('has one page when there are no rows', () => {
  expect(pageBounds('4', 0, 24)).toEqual({ number: 1, last: 1, offset: 0 });
});

it('adds no empty page after an exact fit', () => {
  expect(pageBounds('99', 48, 24).number).toBe(2);
});

it.each([undefined, 'two', '-1', '0'])(
  'treats %j as the first page',
  (requested) => {
    expect(pageBounds(requested, 100, 10).number).toBe(1);
  },
);
