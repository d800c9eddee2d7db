import { RequestHandler, Router } from 'express';
import { z } from 'zod';
import { addAddress, addressesOf, addressForm } from '../accounts/addresses';
import { itemCount } from '../cart/carts';
import { placeOrder } from '../checkout/placeOrder';
import {
  checkoutState,
  chooseAddress,
  chooseMethod,
  Step,
  STEPS,
} from '../checkout/steps';
import { startPayment } from '../payments/payments';
import { countryChoices } from '../shipping/zones';
import { log } from '../utils/logger';

export const checkoutRouter = Router();

/** Earlier steps can be revisited, but none can be skipped. */
function show(step: Step): RequestHandler {
  return (req, res) => {
    const state = checkoutState(req.cart!);
    if (STEPS.indexOf(step) > STEPS.indexOf(state.step)) {
      return res.redirect(`/checkout/${state.step}`);
    }
    res.render(`checkout/${step}`, {
      ...state,
      addresses: addressesOf(req.user!.id),
      countries: countryChoices(),
    });
  };
}

checkoutRouter.use((req, res, next) => {
  if (!req.cart || itemCount(req.cart.id) === 0) return res.redirect('/cart');
  next();
});

checkoutRouter.get('/', (req, res) => {
  res.redirect(`/checkout/${checkoutState(req.cart!).step}`);
});

for (const step of STEPS) checkoutRouter.get(`/${step}`, show(step));

checkoutRouter.post('/address', (req, res) => {
  const addressId = req.body.addressId
    ? z.coerce.number().int().parse(req.body.addressId)
    : addAddress(req.user!.id, addressForm.parse(req.body));
  chooseAddress(req.cart!, addressId);
  res.redirect('/checkout/delivery');
});

checkoutRouter.post('/delivery', (req, res) => {
  chooseMethod(
    req.cart!,
    z.enum(['standard', 'express']).parse(req.body.method),
  );
  res.redirect('/checkout/confirm');
});

checkoutRouter.post('/confirm', async (req, res) => {
  const order = placeOrder(
    req.user!,
    z.coerce.number().int().parse(req.body.total),
  );
  try {
    res.redirect(303, await startPayment(order));
  } catch (error) {
    log.error('Could not start payment', { order: order.number, error });
    res.flash(
      'Your order is saved, but the payment page did not open. Please try again.',
      'error',
    );
    res.redirect(`/orders/${order.number}`);
  }
});
