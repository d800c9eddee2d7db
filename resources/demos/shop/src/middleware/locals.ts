import { RequestHandler } from 'express';
import { can, isStaff, Permission } from '../auth/permissions';
import { itemCount } from '../cart/carts';
import { topCategories } from '../catalogue/categories';
import { imageUrl } from '../catalogue/images';
import { config } from '../config';
import { formatDate } from '../utils/dates';
import { formatMoney } from '../utils/money';
import { withQuery } from '../utils/urls';

/** Values and helpers that every view can use. */
export const viewLocals: RequestHandler = (req, res, next) => {
  Object.assign(res.locals, {
    shopName: config.shopName,
    user: req.user ?? null,
    staff: isStaff(req.user),
    can: (permission: Permission) => can(req.user, permission),
    menu: topCategories(),
    cartCount: req.cart ? itemCount(req.cart.id) : 0,
    currentUrl: req.originalUrl,
    linkWith: (changes: Record<string, string | number>) =>
      withQuery(req.originalUrl, changes),
    money: formatMoney,
    date: formatDate,
    imageUrl,
  });
  next();
};
