import { scrypt, timingSafeEqual } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { RequestHandler } from 'express';
import { setCookie } from '../utils/cookies';
import { createSession, destroySession, SESSION_COOKIE, SESSION_TTL_MS } from './session';

export interface User {
  id: string;
  email: string;
  displayName: string;
  role: 'member' | 'admin';
  salt: string;
  passwordHash: string;
  disabled?: boolean;
  lastSeenAt?: string;
}

const deriveKey = promisify<string, string, number, Buffer>(scrypt);

export const users = new Map<string, User>();

export function loadUsers(file: string): number {
  const records: User[] = JSON.parse(readFileSync(file, 'utf8'));
  for (const user of records) users.set(user.id, user);
  return users.size;
}

export function publicProfile({ id, email, displayName, role, lastSeenAt }: User) {
  return { id, email, displayName, role, lastSeenAt };
}

async function checkCredentials(email: string, password: string): Promise<User | undefined> {
  const user = [...users.values()].find((u) => u.email.toLowerCase() === email);
  // Hash for unknown addresses too, so that timing does not reveal who has an account.
  const actual = await deriveKey(password, user?.salt ?? email, 64);
  if (!user || user.disabled) return undefined;

  const expected = Buffer.from(user.passwordHash, 'hex');
  return expected.length === actual.length && timingSafeEqual(expected, actual) ? user : undefined;
}

export const login: RequestHandler = async (req, res, next) => {
  try {
    const email = String(req.body.email ?? '').trim().toLowerCase();
    const user = await checkCredentials(email, String(req.body.password ?? ''));
    if (!user) return res.redirect('/login?failed=1');

    if (req.sessionId) destroySession(req.sessionId);
    const session = createSession(user.id, req.get('user-agent'));
    setCookie(res, SESSION_COOKIE, session.id, SESSION_TTL_MS);
    req.user = user;
    next();
  } catch (err) {
    next(err);
  }
};
