import { Router } from 'express';
import { z } from 'zod';
import {
  completeReset,
  requestReset,
  userForReset,
} from '../auth/passwordReset';
import { passwordField } from '../auth/passwords';
import { rateLimit } from '../middleware/rateLimit';
import { HOUR } from '../utils/dates';

const resetForm = z
  .object({ password: passwordField, repeated: z.string() })
  .refine(
    (form) => form.password === form.repeated,
    'The two passwords are not the same.',
  );

export const passwordRouter = Router();

passwordRouter.get('/forgot', (_req, res) => {
  res.render('auth/forgot');
});

passwordRouter.post('/forgot', rateLimit(5, HOUR), (req, res) => {
  requestReset(z.string().trim().email().parse(req.body.email));
  res.flash('If that address has an account, a link is on its way.');
  res.redirect('/login');
});

passwordRouter.get('/reset/:token', (req, res) => {
  res.set('Cache-Control', 'no-store');
  res.render('auth/reset', { email: userForReset(req.params.token).email });
});

passwordRouter.post('/reset/:token', async (req, res) => {
  await completeReset(req.params.token, resetForm.parse(req.body).password);
  res.flash('Your password has been changed. Please sign in.');
  res.redirect('/login');
});
