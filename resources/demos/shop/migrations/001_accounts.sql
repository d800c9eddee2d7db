CREATE TABLE users (
  id            INTEGER PRIMARY KEY,
  email         TEXT NOT NULL UNIQUE COLLATE NOCASE,
  name          TEXT NOT NULL,
  password_hash TEXT,
  role          TEXT NOT NULL DEFAULT 'customer'
                CHECK (role IN ('customer', 'warehouse', 'support', 'owner')),
  marketing     INTEGER NOT NULL DEFAULT 0,
  blocked       INTEGER NOT NULL DEFAULT 0,
  last_login_at TEXT,
  created_at    TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE sessions (
  digest     TEXT PRIMARY KEY,
  user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  expires_at TEXT NOT NULL
);
CREATE INDEX sessions_by_user ON sessions (user_id);

CREATE TABLE password_resets (
  digest     TEXT PRIMARY KEY,
  user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  expires_at TEXT NOT NULL
);

-- Keyed by address, not by user, so that unknown addresses lock in the same way.
CREATE TABLE login_failures (
  email      TEXT NOT NULL COLLATE NOCASE,
  created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX login_failures_by_email ON login_failures (email, created_at);

CREATE TABLE addresses (
  id        INTEGER PRIMARY KEY,
  user_id   INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  recipient TEXT NOT NULL,
  street    TEXT NOT NULL,
  postcode  TEXT NOT NULL,
  city      TEXT NOT NULL,
  country   TEXT NOT NULL,
  preferred INTEGER NOT NULL DEFAULT 0
);
