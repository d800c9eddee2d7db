import { User } from '../accounts/users';
import { cartOfUser, deleteCart } from '../cart/carts';
import { insert, run, transaction } from '../db/connection';
import { nextOrderNumber } from '../orders/numbers';
import { getOrder, Order } from '../orders/orders';
import { reserve } from '../stock/reservations';
import { ShopError } from '../utils/errors';
import { Cents } from '../utils/money';
import { checkoutState } from './steps';

/** `agreedTotal` is the figure that was on the page when the customer confirmed. */
export function placeOrder(user: User, agreedTotal: Cents): Order {
  return transaction(() => {
    // Read inside the transaction, so that a double click finds no cart the second time.
    const cart = cartOfUser(user.id);
    if (!cart) throw new ShopError('Your cart is empty.');

    const { address, priced, step } = checkoutState(cart);
    if (priced.lines.length === 0) throw new ShopError('Your cart is empty.');
    if (step !== 'confirm')
      throw new ShopError('Choose an address and a delivery option first.');
    if (priced.total !== agreedTotal) {
      throw new ShopError(
        'The total has changed. Please check it and confirm again.',
      );
    }

    reserve(priced.lines);

    const number = nextOrderNumber();
    const { subtotal, discount, delivery, tax, total } = priced;
    const orderId = insert(
      `INSERT INTO orders (number, user_id, email, address, method, coupon_code,
                           subtotal, discount, delivery, tax, total)
       VALUES (@number, @userId, @email, @address, @method, @couponCode,
               @subtotal, @discount, @delivery, @tax, @total)`,
      {
        number,
        userId: user.id,
        email: user.email,
        address: JSON.stringify(address),
        method: cart.method,
        couponCode: priced.coupon?.code ?? null,
        subtotal,
        discount,
        delivery,
        tax,
        total,
      },
    );
    for (const line of priced.lines) {
      run(
        `INSERT INTO order_lines (order_id, variant_id, name, price, quantity, grams)
         VALUES (@orderId, @variantId, @name, @price, @quantity, @grams)`,
        { ...line, orderId },
      );
    }

    deleteCart(cart.id);
    return getOrder(number);
  });
}
