import { expect, it } from 'vitest';
import { slugify, uniqueSlug } from '../../src/utils/slug';

it('drops accents and spells out what has no plain letter', () => {
  expect(slugify('Crème brûlée dish')).toBe('creme-brulee-dish');
  expect(slugify('Salt & pepper, groß')).toBe('salt-and-pepper-gross');
});

it('does not end on a dash after cutting a long name', () => {
  expect(slugify(`${'a'.repeat(59)} bowl`)).toBe('a'.repeat(59));
});

it('counts up until the slug is free', () => {
  const taken = new Set(['mug', 'mug-2']);
  expect(uniqueSlug('Mug', (slug) => taken.has(slug))).toBe('mug-3');
});

it('has a fallback for names without letters', () => {
  expect(uniqueSlug('***', () => false)).toBe('item');
});
