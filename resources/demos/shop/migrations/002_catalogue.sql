CREATE TABLE categories (
  id        INTEGER PRIMARY KEY,
  parent_id INTEGER REFERENCES categories,
  slug      TEXT NOT NULL UNIQUE,
  name      TEXT NOT NULL,
  position  INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE products (
  id          INTEGER PRIMARY KEY,
  category_id INTEGER NOT NULL REFERENCES categories,
  slug        TEXT NOT NULL UNIQUE,
  name        TEXT NOT NULL,
  description TEXT NOT NULL DEFAULT '',
  tax_class   TEXT NOT NULL DEFAULT 'standard' CHECK (tax_class IN ('standard', 'reduced')),
  status      TEXT NOT NULL DEFAULT 'draft' CHECK (status IN ('draft', 'live', 'archived')),
  updated_at  TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX products_by_category ON products (category_id, status);

CREATE TABLE variants (
  id         INTEGER PRIMARY KEY,
  product_id INTEGER NOT NULL REFERENCES products,
  sku        TEXT NOT NULL UNIQUE,
  label      TEXT NOT NULL,
  price      INTEGER NOT NULL CHECK (price > 0),
  grams      INTEGER NOT NULL CHECK (grams > 0)
);

CREATE TABLE images (
  id         INTEGER PRIMARY KEY,
  product_id INTEGER NOT NULL REFERENCES products,
  file       TEXT NOT NULL,
  alt        TEXT NOT NULL,
  position   INTEGER NOT NULL
);

-- Slugs that a product used to have, kept so that links from elsewhere survive.
CREATE TABLE old_slugs (
  slug       TEXT PRIMARY KEY,
  product_id INTEGER NOT NULL REFERENCES products
);

CREATE VIEW product_cards AS
SELECT p.id, p.category_id, p.slug, p.name, p.description,
       MIN(v.price) AS price,
       (SELECT file FROM images WHERE product_id = p.id ORDER BY position LIMIT 1) AS image
FROM products p JOIN variants v ON v.product_id = p.id
WHERE p.status = 'live'
GROUP BY p.id;
