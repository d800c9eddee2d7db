import { Router } from 'express';
import { auditTrail } from '../../admin/audit';
import { workWaiting } from '../../admin/reports';
import { lastRuns } from '../../jobs/scheduler';
import { requirePermission } from '../../middleware/auth';
import { shortages } from '../../stock/reorder';
import { couponAdmin } from './coupons';
import { customerAdmin } from './customers';
import { orderAdmin } from './orders';
import { productAdmin } from './products';
import { reportAdmin } from './reports';
import { returnAdmin } from './returns';
import { reviewAdmin } from './reviews';
import { stockAdmin } from './stock';

export const adminRouter = Router();

adminRouter.get('/', (_req, res) => {
  res.render('admin/dashboard', {
    waiting: workWaiting(),
    low: shortages(),
    jobs: lastRuns(),
  });
});

// The tablets at the packing benches have this address bookmarked.
adminRouter.get('/packing', (_req, res) => {
  res.redirect('/admin/orders?status=paid');
});

adminRouter.get('/audit', requirePermission('reports'), (req, res) => {
  res.render('admin/audit', { page: auditTrail(req.query.page) });
});

adminRouter.use('/orders', requirePermission('orders'), orderAdmin);
adminRouter.use('/returns', requirePermission('orders'), returnAdmin);
adminRouter.use('/products', requirePermission('products'), productAdmin);
adminRouter.use('/stock', requirePermission('stock'), stockAdmin);
adminRouter.use('/coupons', requirePermission('coupons'), couponAdmin);
adminRouter.use('/reviews', requirePermission('reviews'), reviewAdmin);
adminRouter.use('/customers', requirePermission('customers'), customerAdmin);
adminRouter.use('/reports', requirePermission('reports'), reportAdmin);
