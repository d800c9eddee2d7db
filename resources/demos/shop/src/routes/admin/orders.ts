import { Router } from 'express';
import { z } from 'zod';
import { audit } from '../../admin/audit';
import { requirePermission } from '../../middleware/auth';
import { cancelOrder } from '../../orders/cancel';
import { getOrder, orderLines, searchOrders } from '../../orders/orders';
import { canMove, historyOf, STATUS_LABELS } from '../../orders/status';
import { refund, refundable } from '../../payments/refunds';
import { dispatch, shipmentOf } from '../../shipping/shipments';
import { formatMoney, moneyField } from '../../utils/money';

export const orderAdmin = Router();

orderAdmin.get('/', (req, res) => {
  const status = String(req.query.status ?? '');
  const query = String(req.query.q ?? '').trim();
  const page = searchOrders(status, query, req.query.page);

  // A scanned packing slip matches one order exactly.
  if (page.items[0]?.number === query)
    return res.redirect(`/admin/orders/${query}`);
  res.render('admin/orders', {
    page,
    status,
    query,
    statuses: Object.keys(STATUS_LABELS),
  });
});

orderAdmin.get('/:number', (req, res) => {
  const order = getOrder(req.params.number);
  res.render('admin/order', {
    order,
    lines: orderLines(order.id),
    history: historyOf(order.id),
    shipment: shipmentOf(order.id) ?? null,
    refundable: refundable(order.id),
    cancellable: canMove(order.status, 'cancelled'),
  });
});

orderAdmin.post('/:number/dispatch', async (req, res) => {
  const order = getOrder(req.params.number);
  await dispatch(order);
  audit(req.user!, 'order.dispatch', order.number);
  res.flash('Dispatched. The label is ready to print.');
  res.redirect(`/admin/orders/${order.number}`);
});

orderAdmin.use(
  ['/:number/cancel', '/:number/refund'],
  requirePermission('refunds'),
);

orderAdmin.post('/:number/cancel', async (req, res) => {
  const order = getOrder(req.params.number);
  const reason = z
    .string()
    .trim()
    .min(5, 'Give the customer a reason')
    .parse(req.body.reason);
  await cancelOrder(order, reason);
  audit(req.user!, 'order.cancel', order.number, reason);
  res.flash(`${order.number} is cancelled.`);
  res.redirect('/admin/orders');
});

orderAdmin.post('/:number/refund', async (req, res) => {
  const order = getOrder(req.params.number);
  const amount = moneyField.parse(req.body.amount);
  await refund(order, amount);
  audit(req.user!, 'order.refund', order.number, formatMoney(amount));
  res.flash(`Refunded ${formatMoney(amount)}.`);
  res.redirect(`/admin/orders/${order.number}`);
});
