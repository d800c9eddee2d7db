-- An order can have several attempts, of which normally one is captured.
CREATE TABLE payments (
  reference TEXT PRIMARY KEY,
  order_id  INTEGER NOT NULL REFERENCES orders,
  amount    INTEGER NOT NULL,
  refunded  INTEGER NOT NULL DEFAULT 0,
  status    TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'captured', 'failed')),
  CHECK (refunded BETWEEN 0 AND amount)
);
CREATE INDEX payments_by_order ON payments (order_id);

CREATE TABLE webhook_events (
  id         TEXT PRIMARY KEY,
  created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE shipments (
  order_id     INTEGER PRIMARY KEY REFERENCES orders,
  tracking     TEXT NOT NULL UNIQUE,
  label_url    TEXT NOT NULL,
  shipped_at   TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
  delivered_at TEXT
);

CREATE TABLE returns (
  id         INTEGER PRIMARY KEY,
  line_id    INTEGER NOT NULL UNIQUE REFERENCES order_lines,
  quantity   INTEGER NOT NULL CHECK (quantity > 0),
  reason     TEXT NOT NULL,
  received   INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
