import { transaction } from '../db/connection';
import { availableUnits } from '../stock/levels';
import {
  cartOfGuest,
  cartOfUser,
  createCart,
  deleteCart,
  linesOf,
  MAX_QUANTITY,
  quantityOf,
  setCoupon,
  setQuantity,
} from './carts';

/**
 * Moves what a guest collected before login into their account's cart.
 * An item in both keeps the larger quantity: people who add a pan on two
 * devices rarely want two pans.
 */
export function mergeGuestCart(token: string, userId: number): void {
  transaction(() => {
    const guest = cartOfGuest(token);
    if (!guest) return;

    const own = cartOfUser(userId) ?? createCart(userId);
    for (const { variantId, quantity } of linesOf(guest.id)) {
      const wanted = Math.max(quantity, quantityOf(own.id, variantId));
      setQuantity(
        own.id,
        variantId,
        Math.min(wanted, availableUnits(variantId), MAX_QUANTITY),
      );
    }
    if (guest.couponCode) setCoupon(own.id, guest.couponCode);
    deleteCart(guest.id);
  });
}
