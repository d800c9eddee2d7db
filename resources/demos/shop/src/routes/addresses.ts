import { Router } from 'express';
import {
  addAddress,
  addressesOf,
  addressForm,
  findAddress,
  preferAddress,
  removeAddress,
} from '../accounts/addresses';
import { countryChoices } from '../shipping/zones';
import { found } from '../utils/errors';

export const addressRouter = Router();

addressRouter.get('/', (req, res) => {
  res.render('account/addresses', {
    addresses: addressesOf(req.user!.id),
    countries: countryChoices(),
  });
});

addressRouter.post('/', (req, res) => {
  addAddress(req.user!.id, addressForm.parse(req.body));
  res.flash('Address added.');
  res.redirect('/account/addresses');
});

addressRouter.post('/:id/prefer', (req, res) => {
  const address = found(
    findAddress(req.user!.id, Number(req.params.id)),
    'address',
  );
  preferAddress(req.user!.id, address.id);
  res.redirect('/account/addresses');
});

addressRouter.post('/:id/remove', (req, res) => {
  removeAddress(req.user!.id, Number(req.params.id));
  res.flash('Address removed. Orders already placed are not affected.');
  res.redirect('/account/addresses');
});
