import { Router } from 'express';
import { requireStaff, requireUser } from '../middleware/auth';
import { accountRouter } from './account';
import { addressRouter } from './addresses';
import { adminRouter } from './admin';
import { apiRouter } from './api';
import { authRouter } from './auth';
import { cartRouter } from './cart';
import { catalogueRouter } from './catalogue';
import { checkoutRouter } from './checkout';
import { homeRouter } from './home';
import { orderRouter } from './orders';
import { passwordRouter } from './password';
import { reviewRouter } from './reviews';
import { seoRouter } from './seo';
import { wishlistRouter } from './wishlist';

export const routes = Router();

routes.use(homeRouter, catalogueRouter, authRouter, seoRouter);
routes.use('/api', apiRouter);
routes.use('/cart', cartRouter);
routes.use('/password', passwordRouter);

routes.use('/account/addresses', requireUser, addressRouter);
routes.use('/account', requireUser, accountRouter);
routes.use('/checkout', requireUser, checkoutRouter);
routes.use('/orders', requireUser, orderRouter);
routes.use('/reviews', requireUser, reviewRouter);
routes.use('/wishlist', requireUser, wishlistRouter);

routes.use('/admin', requireUser, requireStaff, adminRouter);
