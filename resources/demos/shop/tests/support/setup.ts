import { afterEach, beforeEach, vi } from 'vitest';
import { db } from '../../src/db/connection';
import { migrate } from '../../src/db/migrate';

migrate();

beforeEach(() => {
  // The shop's own transactions become savepoints inside this one.
  db.exec('BEGIN');
  vi.stubGlobal('fetch', () =>
    Promise.reject(new Error('Tests must not use the network')),
  );
});

afterEach(() => {
  db.exec('ROLLBACK');
  vi.useRealTimers();
});
