import { Router } from 'express';
import { z } from 'zod';
import { toggleWish, wishlistOf } from '../accounts/wishlist';
import { localPath } from '../utils/urls';

export const wishlistRouter = Router();

wishlistRouter.get('/', (req, res) => {
  res.render('account/wishlist', { wishes: wishlistOf(req.user!.id) });
});

wishlistRouter.post('/toggle', (req, res) => {
  const saved = toggleWish(
    req.user!.id,
    z.coerce.number().int().parse(req.body.productId),
  );
  res.flash(saved ? 'Saved to your wish list.' : 'Taken off your wish list.');
  res.redirect(localPath(req.body.back, '/wishlist'));
});
