import { Router } from 'express';
import { searchProducts } from '../catalogue/search';
import { findVariantBySku } from '../catalogue/variants';
import { scalar } from '../db/connection';
import { rateLimit } from '../middleware/rateLimit';
import { availableUnits } from '../stock/levels';
import { MINUTE } from '../utils/dates';
import { found } from '../utils/errors';

export const apiRouter = Router();

apiRouter.get('/health', (_req, res) => {
  res.json({
    ok: scalar('SELECT 1') === 1,
    uptime: Math.round(process.uptime()),
  });
});

apiRouter.use(rateLimit(120, MINUTE));

apiRouter.get('/suggest', (req, res) => {
  const products = searchProducts(String(req.query.q ?? ''), 6);
  res.set('Cache-Control', 'private, max-age=60');
  res.json(products.map(({ name, slug }) => ({ name, slug })));
});

// Polled by price comparison sites, which get a yes or no instead of our stock figures.
apiRouter.get('/availability/:sku', (req, res) => {
  const variant = found(findVariantBySku(req.params.sku), 'SKU');
  res.json({ sku: variant.sku, inStock: availableUnits(variant.id) > 0 });
});
