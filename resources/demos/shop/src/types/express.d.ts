import type { User } from '../accounts/users';
import type { Cart } from '../cart/carts';

declare module 'express-serve-static-core' {
  interface Request {
    /** Appears in every log line about this request, and on error pages. */
    id: string;
    /** Set when the request carries a live session. */
    user?: User;
    /** Missing until the visitor first adds something. */
    cart?: Cart;
  }

  interface Response {
    /** Shows a message once, on the next page. */
    flash(text: string, kind?: 'success' | 'error'): void;
  }
}
