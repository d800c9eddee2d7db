import { describe, expect, it } from 'vitest';
import { localPath, withQuery } from '../../src/utils/urls';

describe('localPath', () => {
  it('keeps a path with its query', () => {
    expect(localPath('/search?q=pan', '/')).toBe('/search?q=pan');
  });

  it.each([
    'https://example.com',
    '//example.com',
    '/\\example.com',
    'cart',
    undefined,
  ])('does not allow a redirect to %j', (value) =>
    expect(localPath(value, '/cart')).toBe('/cart'),
  );
});

describe('withQuery', () => {
  it('keeps the filter when turning the page', () => {
    expect(withQuery('/admin/orders?status=paid&page=1', { page: 2 })).toBe(
      '/admin/orders?status=paid&page=2',
    );
  });

  it('leaves no bare question mark', () => {
    expect(withQuery('/admin/stock?q=PAN', { q: '' })).toBe('/admin/stock');
  });
});
