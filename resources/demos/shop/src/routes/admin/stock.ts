import { Router } from 'express';
import { z } from 'zod';
import { audit } from '../../admin/audit';
import { findVariantBySku } from '../../catalogue/variants';
import { adjustStock, stockList } from '../../stock/levels';
import { found } from '../../utils/errors';
import { withQuery } from '../../utils/urls';

const movementForm = z.object({
  change: z.coerce
    .number()
    .int()
    .min(-5000)
    .max(5000)
    .refine(Boolean, 'Zero changes nothing'),
  reason: z.enum(['Delivery', 'Breakage', 'Recount', 'Sample']),
});

export const stockAdmin = Router();

stockAdmin.get('/', (req, res) => {
  const query = String(req.query.q ?? '').trim();
  res.render('admin/stock', {
    query,
    page: stockList(query, req.query.page),
    reasons: movementForm.shape.reason.options,
  });
});

stockAdmin.post('/:sku', (req, res) => {
  const variant = found(findVariantBySku(req.params.sku), 'SKU');
  const { change, reason } = movementForm.parse(req.body);
  adjustStock(variant.id, change, reason);
  audit(req.user!, 'stock.adjust', variant.sku, `${change} (${reason})`);
  res.redirect(withQuery('/admin/stock', { q: variant.sku }));
});
