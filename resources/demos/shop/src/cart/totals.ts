import { includedTax } from '../checkout/tax';
import { couponProblem, findCoupon } from '../coupons/coupons';
import { discountOn } from '../coupons/discount';
import { deliveryOptions } from '../shipping/rates';
import { allocate, sum } from '../utils/money';
import { Cart, linesOf } from './carts';

export type PricedCart = ReturnType<typeof priceCart>;

/** Until there is an address, VAT is shown for Germany and delivery is left open. */
export function priceCart(cart: Cart, country?: string) {
  const lines = linesOf(cart.id);
  const amounts = lines.map((line) => line.price * line.quantity);
  const subtotal = sum(amounts);

  // A coupon can stop applying while it sits in the cart, so check it every time.
  const entered = cart.couponCode ? findCoupon(cart.couponCode) : undefined;
  const couponNote = entered && couponProblem(entered, subtotal, cart.userId);
  const coupon = couponNote ? undefined : entered;
  const discount = coupon ? discountOn(coupon, subtotal) : 0;

  const grams = sum(lines.map((line) => line.grams * line.quantity));
  const options = country
    ? deliveryOptions(
        country,
        grams,
        subtotal - discount,
        coupon?.kind === 'delivery',
      )
    : [];
  const chosen = options.find((option) => option.method === cart.method);
  const delivery = chosen?.price ?? 0;
  const total = subtotal - discount + delivery;

  // Discount and delivery take the VAT rate of the goods they belong to.
  const shares = allocate(total, amounts);
  const tax = sum(
    lines.map((line, i) =>
      includedTax(shares[i], country ?? 'DE', line.taxClass),
    ),
  );

  return {
    lines,
    coupon,
    couponNote,
    options,
    chosen,
    subtotal,
    discount,
    delivery,
    tax,
    total,
  };
}
