import { findAddress } from '../accounts/addresses';
import { Cart } from '../cart/carts';
import { priceCart } from '../cart/totals';
import { run } from '../db/connection';
import { Method } from '../shipping/rates';
import { found } from '../utils/errors';

export const STEPS = ['address', 'delivery', 'confirm'] as const;
export type Step = (typeof STEPS)[number];

/** Progress is worked out from the cart, so checkout can be resumed on any device. */
export function checkoutState(cart: Cart) {
  const address =
    cart.userId && cart.addressId
      ? findAddress(cart.userId, cart.addressId)
      : undefined;
  const priced = priceCart(cart, address?.country);

  let step: Step = 'confirm';
  if (!address) step = 'address';
  else if (!priced.chosen) step = 'delivery';
  return { address, priced, step };
}

/** A new address can change what delivery is on offer, so that choice is reset. */
export function chooseAddress(cart: Cart, addressId: number): void {
  found(findAddress(cart.userId!, addressId), 'address');
  run(
    'UPDATE carts SET address_id = ?, method = NULL WHERE id = ?',
    addressId,
    cart.id,
  );
}

export function chooseMethod(cart: Cart, method: Method): void {
  run('UPDATE carts SET method = ? WHERE id = ?', method, cart.id);
}
