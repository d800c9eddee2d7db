CREATE TABLE reviews (
  id         INTEGER PRIMARY KEY,
  product_id INTEGER NOT NULL REFERENCES products,
  user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  stars      INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 5),
  body       TEXT NOT NULL,
  verified   INTEGER NOT NULL,
  status     TEXT NOT NULL CHECK (status IN ('held', 'published', 'rejected')),
  created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
  UNIQUE (product_id, user_id)
);

CREATE TABLE wishlist (
  user_id     INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  product_id  INTEGER NOT NULL REFERENCES products,
  price_saved INTEGER NOT NULL,
  created_at  TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (user_id, product_id)
);
