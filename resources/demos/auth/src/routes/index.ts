import { Router } from 'express';
import { login } from '../auth/login';
import { destroySession, SESSION_COOKIE } from '../auth/session';
import { afterLogin, guestsOnly, stripTrailingSlash } from '../middleware/redirect';
import { clearCookie } from '../utils/cookies';

export const indexRouter = Router();

function signInForm(failed: boolean): string {
  return `<!doctype html>
<html lang="en">
  <title>Sign in</title>
  <h1>Sign in</h1>
  ${failed ? '<p role="alert">Wrong e-mail address or password.</p>' : ''}
  <form method="post" action="/login">
    <label>E-mail <input name="email" type="email" required autofocus></label>
    <label>Password <input name="password" type="password" required></label>
    <button>Sign in</button>
  </form>
</html>`;
}

indexRouter.use(stripTrailingSlash);

indexRouter.get('/', (req, res) => {
  res.json({ name: 'Team portal', signedInAs: req.user?.displayName ?? null });
});

indexRouter.get('/login', guestsOnly, (req, res) => {
  res.type('html').send(signInForm(req.query.failed === '1'));
});

indexRouter.post('/login', login, afterLogin);

indexRouter.post('/logout', (req, res) => {
  if (req.sessionId) destroySession(req.sessionId);
  clearCookie(res, SESSION_COOKIE);
  res.redirect('/');
});
