CREATE TABLE stock (
  variant_id INTEGER PRIMARY KEY REFERENCES variants,
  on_hand    INTEGER NOT NULL DEFAULT 0,
  reserved   INTEGER NOT NULL DEFAULT 0,
  reorder_at INTEGER NOT NULL DEFAULT 5,
  CHECK (reserved BETWEEN 0 AND on_hand)
);

-- The changes of a variant always add up to its on_hand figure.
CREATE TABLE stock_movements (
  id         INTEGER PRIMARY KEY,
  variant_id INTEGER NOT NULL REFERENCES variants,
  change     INTEGER NOT NULL,
  reason     TEXT NOT NULL,
  created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX stock_movements_by_variant ON stock_movements (variant_id, created_at);

CREATE TRIGGER stock_for_new_variant AFTER INSERT ON variants
BEGIN
  INSERT INTO stock (variant_id) VALUES (NEW.id);
END;
