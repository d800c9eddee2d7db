import { randomBytes } from 'node:crypto';

export const SESSION_COOKIE = 'sid';
export const SESSION_TTL_MS = 8 * 60 * 60 * 1000;

export interface Session {
  id: string;
  userId: string;
  device: string;
  createdAt: number;
}

const sessions = new Map<string, Session>();

function isExpired(session: Session): boolean {
  return Date.now() - session.createdAt > SESSION_TTL_MS;
}

export function createSession(userId: string, device = 'unknown'): Session {
  const session = {
    id: randomBytes(32).toString('base64url'),
    userId,
    device: device.slice(0, 120),
    createdAt: Date.now(),
  };
  sessions.set(session.id, session);
  return session;
}

export function findSession(id: string): Session | undefined {
  const session = sessions.get(id);
  return session && !isExpired(session) ? session : undefined;
}

export function sessionsOf(userId: string): Session[] {
  return [...sessions.values()].filter((s) => s.userId === userId && !isExpired(s));
}

export function destroySession(id: string): void {
  sessions.delete(id);
}

export function sweepSessions(): void {
  for (const session of sessions.values()) {
    if (isExpired(session)) sessions.delete(session.id);
  }
}
