CREATE TABLE orders (
  id          INTEGER PRIMARY KEY,
  number      TEXT NOT NULL UNIQUE,
  user_id     INTEGER NOT NULL REFERENCES users,
  email       TEXT NOT NULL,
  status      TEXT NOT NULL DEFAULT 'pending',
  address     TEXT NOT NULL, -- JSON copy, taken when the order is placed
  method      TEXT NOT NULL,
  coupon_code TEXT REFERENCES coupons,
  subtotal    INTEGER NOT NULL,
  discount    INTEGER NOT NULL,
  delivery    INTEGER NOT NULL,
  tax         INTEGER NOT NULL,
  total       INTEGER NOT NULL,
  created_at  TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
  CHECK (total = subtotal - discount + delivery)
);
CREATE INDEX orders_by_user ON orders (user_id, id);
CREATE INDEX orders_by_status ON orders (status, created_at);

CREATE TABLE order_lines (
  id         INTEGER PRIMARY KEY,
  order_id   INTEGER NOT NULL REFERENCES orders,
  variant_id INTEGER NOT NULL REFERENCES variants,
  name       TEXT NOT NULL,
  price      INTEGER NOT NULL,
  quantity   INTEGER NOT NULL,
  grams      INTEGER NOT NULL
);

CREATE TABLE order_events (
  id         INTEGER PRIMARY KEY,
  order_id   INTEGER NOT NULL REFERENCES orders,
  status     TEXT NOT NULL,
  note       TEXT NOT NULL,
  created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE order_counters (
  year INTEGER PRIMARY KEY,
  last INTEGER NOT NULL
);
