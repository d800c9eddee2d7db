CREATE TABLE outbox (
  id        INTEGER PRIMARY KEY,
  recipient TEXT NOT NULL,
  subject   TEXT NOT NULL,
  text      TEXT NOT NULL,
  html      TEXT NOT NULL,
  attempts  INTEGER NOT NULL DEFAULT 0,
  error     TEXT,
  due_at    TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX outbox_by_due_time ON outbox (due_at);

-- Changes made by staff under /admin.
CREATE TABLE audit_log (
  id         INTEGER PRIMARY KEY,
  user_id    INTEGER NOT NULL REFERENCES users,
  action     TEXT NOT NULL,
  subject    TEXT NOT NULL,
  detail     TEXT NOT NULL,
  created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE job_runs (
  name   TEXT PRIMARY KEY,
  ran_at TEXT NOT NULL,
  error  TEXT
);
