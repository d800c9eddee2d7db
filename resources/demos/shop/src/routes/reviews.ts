import { Router } from 'express';
import { findLiveProduct } from '../catalogue/products';
import { reviewForm, submitReview } from '../reviews/reviews';
import { found } from '../utils/errors';

const THANKS = {
  published: 'Thank you. Your review is online.',
  held: 'Thank you. We will read your review within two working days.',
};

export const reviewRouter = Router();

reviewRouter
  .route('/:slug')
  .get((req, res) => {
    res.render('catalogue/review', {
      product: found(findLiveProduct(req.params.slug), 'product'),
    });
  })
  .post((req, res) => {
    const product = found(findLiveProduct(req.params.slug), 'product');
    const status = submitReview(
      req.user!.id,
      product.id,
      reviewForm.parse(req.body),
    );
    res.flash(THANKS[status]);
    res.redirect(`/products/${product.slug}#reviews`);
  });
