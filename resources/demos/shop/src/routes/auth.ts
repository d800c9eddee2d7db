import { Router } from 'express';
import { register, registrationForm } from '../accounts/registration';
import { login, signIn } from '../auth/login';
import { endSession } from '../auth/session';
import { rateLimit } from '../middleware/rateLimit';
import { afterLogin, guestsOnly } from '../middleware/redirect';
import { clearCookie, readCookie } from '../utils/cookies';
import { HOUR, MINUTE } from '../utils/dates';

export const authRouter = Router();

authRouter.get('/login', guestsOnly, (_req, res) => {
  res.render('auth/login', { email: '', problem: null });
});

authRouter.post('/login', rateLimit(30, 5 * MINUTE), login, afterLogin);

authRouter.post('/logout', (req, res) => {
  const token = readCookie(req, 'sid');
  if (token) endSession(token);
  clearCookie(res, 'sid');
  res.flash('You are signed out.');
  res.redirect('/');
});

authRouter.get('/register', guestsOnly, (_req, res) => {
  res.render('auth/register');
});

authRouter.post(
  '/register',
  guestsOnly,
  rateLimit(10, HOUR),
  async (req, res) => {
    const user = await register(registrationForm.parse(req.body));
    signIn(req, res, user);
    res.flash('Your account is ready.');
    res.redirect(req.cart ? '/cart' : '/account');
  },
);
