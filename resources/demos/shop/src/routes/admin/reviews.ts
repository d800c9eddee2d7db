import { Router } from 'express';
import { z } from 'zod';
import { audit } from '../../admin/audit';
import { decideReview, heldReviews } from '../../reviews/moderation';

export const reviewAdmin = Router();

reviewAdmin.get('/', (_req, res) => {
  res.render('admin/reviews', { reviews: heldReviews() });
});

reviewAdmin.post('/:id', (req, res) => {
  const decision = z.enum(['published', 'rejected']).parse(req.body.decision);
  decideReview(Number(req.params.id), decision);
  audit(req.user!, 'review.decide', req.params.id, decision);
  res.flash(`Review ${decision}.`);
  res.redirect('/admin/reviews');
});
