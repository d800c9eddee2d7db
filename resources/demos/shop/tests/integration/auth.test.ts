import { expect, it } from 'vitest';
import { MAX_FAILURES } from '../../src/auth/lockout';
import { completeReset, issueResetToken } from '../../src/auth/passwordReset';
import { newToken } from '../../src/utils/tokens';
import { openBrowser } from '../support/browser';
import { makeUser } from '../support/factories';

it('sends a guest to the login form and remembers the page', async () => {
  const response = await openBrowser().visit('/orders');
  expect(response.headers.location).toBe('/login');
  expect(String(response.headers['set-cookie'])).toContain(
    'returnTo=%2Forders',
  );
});

it('starts a session at login and ends it at logout', async () => {
  const browser = openBrowser();
  expect((await browser.login(makeUser())).status).toBe(302);
  await browser.visit('/account').expect(200);

  await browser.submit('/logout');
  await browser.visit('/account').expect(302);
});

it('locks an address after repeated failures', async () => {
  const browser = openBrowser();
  const user = makeUser();
  for (let i = 0; i < MAX_FAILURES; i++) {
    const response = await browser.submit('/login', {
      email: user.email,
      password: newToken(),
    });
    expect(response.status).toBe(401);
  }
  expect((await browser.login(user)).status).toBe(429);
});

it('signs other devices out after a reset, and uses up the link', async () => {
  const browser = openBrowser();
  const user = makeUser();
  await browser.login(user);

  const token = issueResetToken(user.id);
  await completeReset(token, newToken());
  await browser.visit('/account').expect('Location', '/login');
  await expect(completeReset(token, newToken())).rejects.toThrow(/expired/);
});
