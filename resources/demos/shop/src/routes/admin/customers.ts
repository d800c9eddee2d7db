import { Router } from 'express';
import {
  findUser,
  searchCustomers,
  setBlocked,
  User,
} from '../../accounts/users';
import { audit } from '../../admin/audit';
import { clearFailures, isLockedOut } from '../../auth/lockout';
import { isStaff } from '../../auth/permissions';
import { endAllSessions } from '../../auth/session';
import { found, ShopError } from '../../utils/errors';
import { withQuery } from '../../utils/urls';

export const customerAdmin = Router();

function customerAt(id: string): User {
  const user = found(findUser(Number(id)), 'customer');
  if (isStaff(user))
    throw new ShopError('Staff accounts cannot be changed here.', 403);
  return user;
}

customerAdmin.get('/', (req, res) => {
  const query = String(req.query.q ?? '').trim();
  res.render('admin/customers', {
    query,
    page: searchCustomers(query, req.query.page),
    isLockedOut,
  });
});

customerAdmin.post('/:id/block', (req, res) => {
  const customer = customerAt(req.params.id);
  const blocked = req.body.blocked === '1';
  setBlocked(customer.id, blocked);
  if (blocked) endAllSessions(customer.id);
  audit(
    req.user!,
    blocked ? 'customer.block' : 'customer.unblock',
    customer.id,
  );
  res.redirect(withQuery('/admin/customers', { q: customer.email }));
});

customerAdmin.post('/:id/unlock', (req, res) => {
  const customer = customerAt(req.params.id);
  clearFailures(customer.email);
  audit(req.user!, 'customer.unlock', customer.id);
  res.flash(`Failed login attempts cleared for ${customer.email}.`);
  res.redirect('/admin/customers');
});
