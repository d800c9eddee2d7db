import { all, scalar } from '../db/connection';

export interface Page<T> {
  items: T[];
  number: number;
  last: number;
  total: number;
}

/** Turns whatever was in the query string into a page that exists. */
export function pageBounds(requested: unknown, total: number, size: number) {
  const last = Math.max(1, Math.ceil(total / size));
  const wanted = Math.trunc(Number(requested)) || 1;
  const number = Math.min(Math.max(wanted, 1), last);
  return { number, last, offset: (number - 1) * size };
}

/** The query needs an ORDER BY, and no LIMIT of its own. */
export function paginate<T>(
  sql: string,
  params: unknown[],
  page: unknown,
  size = 24,
): Page<T> {
  const total = scalar(`SELECT COUNT(*) FROM (${sql})`, ...params);
  const { number, last, offset } = pageBounds(page, total, size);
  const items = all<T>(`${sql} LIMIT ? OFFSET ?`, ...params, size, offset);
  return { items, number, last, total };
}
