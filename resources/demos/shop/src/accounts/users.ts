import { Role } from '../auth/permissions';
import { insert, one, run } from '../db/connection';
import { Page, paginate } from '../utils/pagination';

export interface User {
  id: number;
  email: string;
  name: string;
  role: Role;
  marketing: 0 | 1;
  blocked: 0 | 1;
  lastLoginAt: string | null;
  createdAt: string;
}

// The hash is left out on purpose: User objects are handed to views.
const COLUMNS =
  'id, email, name, role, marketing, blocked, last_login_at, created_at';

export function findUser(id: number): User | undefined {
  return one(`SELECT ${COLUMNS} FROM users WHERE id = ?`, id);
}

export function findUserByEmail(email: string): User | undefined {
  return one(`SELECT ${COLUMNS} FROM users WHERE email = ?`, email);
}

export function searchCustomers(
  query: string,
  page: unknown,
): Page<User & { orders: number }> {
  return paginate(
    `SELECT ${COLUMNS}, (SELECT COUNT(*) FROM orders WHERE user_id = users.id) AS orders
     FROM users
     WHERE role = 'customer' AND instr(lower(email || ' ' || name), lower(?)) > 0
     ORDER BY id DESC`,
    [query],
    page,
    50,
  );
}

export function createUser(
  email: string,
  name: string,
  passwordHash: string | null,
): User {
  const id = insert(
    'INSERT INTO users (email, name, password_hash) VALUES (?, ?, ?)',
    email,
    name,
    passwordHash,
  );
  return findUser(id)!;
}

export function updateProfile(
  id: number,
  name: string,
  marketing: boolean,
): void {
  run(
    'UPDATE users SET name = ?, marketing = ? WHERE id = ?',
    name,
    Number(marketing),
    id,
  );
}

export function passwordHashOf(id: number): string | null | undefined {
  return one<{ passwordHash: string | null }>(
    'SELECT password_hash FROM users WHERE id = ?',
    id,
  )?.passwordHash;
}

export function setPasswordHash(id: number, hash: string): void {
  run('UPDATE users SET password_hash = ? WHERE id = ?', hash, id);
}

export function setRole(id: number, role: Role): void {
  run('UPDATE users SET role = ? WHERE id = ?', role, id);
}

export function setBlocked(id: number, blocked: boolean): void {
  run('UPDATE users SET blocked = ? WHERE id = ?', Number(blocked), id);
}

export function recordLogin(id: number): void {
  run('UPDATE users SET last_login_at = CURRENT_TIMESTAMP WHERE id = ?', id);
}
