import { Router } from 'express';
import { z } from 'zod';
import { cancelOrder } from '../orders/cancel';
import { getOwnOrder, orderLines, ordersOf } from '../orders/orders';
import { canReturn, requestReturn } from '../orders/returns';
import { canMove, STATUS_LABELS } from '../orders/status';
import { startPayment } from '../payments/payments';
import { trackingUrl } from '../shipping/carrier';
import { shipmentOf } from '../shipping/shipments';

const returnForm = z.object({
  lineId: z.coerce.number().int(),
  quantity: z.coerce.number().int().positive(),
  reason: z.string().trim().max(300).default(''),
});

export const orderRouter = Router();

orderRouter.get('/', (req, res) => {
  res.render('account/orders', {
    page: ordersOf(req.user!.id, req.query.page),
    labels: STATUS_LABELS,
  });
});

orderRouter.get('/:number', (req, res) => {
  const order = getOwnOrder(req.user!.id, req.params.number);
  const shipment = shipmentOf(order.id);
  res.render('account/order', {
    order,
    statusLabel: STATUS_LABELS[order.status],
    lines: orderLines(order.id),
    trackingLink: shipment ? trackingUrl(shipment.tracking) : null,
    cancellable: canMove(order.status, 'cancelled'),
    returnable: canReturn(order),
  });
});

orderRouter.post('/:number/pay', async (req, res) => {
  res.redirect(
    303,
    await startPayment(getOwnOrder(req.user!.id, req.params.number)),
  );
});

orderRouter.post('/:number/cancel', async (req, res) => {
  const order = getOwnOrder(req.user!.id, req.params.number);
  await cancelOrder(order, 'Cancelled at your request.');
  res.flash('Your order is cancelled.');
  res.redirect(`/orders/${order.number}`);
});

orderRouter.post('/:number/return', (req, res) => {
  const order = getOwnOrder(req.user!.id, req.params.number);
  const { lineId, quantity, reason } = returnForm.parse(req.body);
  requestReturn(order, lineId, quantity, reason);
  res.flash('Return noted. Please use the label that came in your parcel.');
  res.redirect(`/orders/${order.number}`);
});
