import { Router } from 'express';
import { allCategories } from '../catalogue/categories';
import { newArrivals } from '../catalogue/recommendations';
import { config } from '../config';
import { absoluteUrl } from '../utils/urls';

const PRIVATE = [
  '/account',
  '/admin',
  '/api',
  '/cart',
  '/checkout',
  '/login',
  '/orders',
  '/search',
];
const MAX_PRODUCTS = 45_000;

export const seoRouter = Router();

seoRouter.get('/robots.txt', (_req, res) => {
  // Staging copies must not compete with the real shop in search results.
  const rules = (config.production ? PRIVATE : ['/']).map(
    (path) => `Disallow: ${path}`,
  );
  const lines = [
    'User-agent: *',
    ...rules,
    `Sitemap: ${absoluteUrl('/sitemap.txt')}`,
  ];
  res.type('text').send(lines.join('\n') + '\n');
});

seoRouter.get('/sitemap.txt', (_req, res) => {
  const paths = [
    '/',
    ...allCategories().map((category) => `/categories/${category.slug}`),
    ...newArrivals(MAX_PRODUCTS).map((product) => `/products/${product.slug}`),
  ];
  res.type('text').send(paths.map(absoluteUrl).join('\n') + '\n');
});
