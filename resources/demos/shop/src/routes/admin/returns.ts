import { Router } from 'express';
import { audit } from '../../admin/audit';
import { can } from '../../auth/permissions';
import { openReturns, receiveReturn } from '../../orders/returns';

export const returnAdmin = Router();

returnAdmin.get('/', (_req, res) => {
  res.render('admin/returns', { items: openReturns() });
});

returnAdmin.post('/:id/receive', (req, res) => {
  const resellable = req.body.condition === 'good';
  const item = receiveReturn(Number(req.params.id), resellable);
  audit(
    req.user!,
    'return.receive',
    item.number,
    resellable ? 'restocked' : 'written off',
  );

  if (can(req.user, 'refunds')) {
    res.flash(
      `Booked in ${item.quantity} x ${item.name}. The refund is still to do.`,
    );
    return res.redirect(`/admin/orders/${item.number}`);
  }
  res.flash(`Booked in. Ask support to refund ${item.number}.`);
  res.redirect('/admin/returns');
});
