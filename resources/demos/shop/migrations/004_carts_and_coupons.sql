CREATE TABLE coupons (
  code       TEXT PRIMARY KEY COLLATE NOCASE,
  kind       TEXT NOT NULL CHECK (kind IN ('percent', 'fixed', 'delivery')),
  value      INTEGER NOT NULL DEFAULT 0,
  minimum    INTEGER NOT NULL DEFAULT 0,
  max_uses   INTEGER,
  expires_on TEXT,
  active     INTEGER NOT NULL DEFAULT 1
);

-- A guest's cart has no user and is found by the token in their cookie.
CREATE TABLE carts (
  id          INTEGER PRIMARY KEY,
  token       TEXT NOT NULL UNIQUE,
  user_id     INTEGER UNIQUE REFERENCES users ON DELETE CASCADE,
  coupon_code TEXT REFERENCES coupons,
  address_id  INTEGER REFERENCES addresses ON DELETE SET NULL,
  method      TEXT,
  reminded    INTEGER NOT NULL DEFAULT 0,
  updated_at  TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE cart_lines (
  cart_id    INTEGER NOT NULL REFERENCES carts ON DELETE CASCADE,
  variant_id INTEGER NOT NULL REFERENCES variants,
  quantity   INTEGER NOT NULL CHECK (quantity > 0),
  PRIMARY KEY (cart_id, variant_id)
);
