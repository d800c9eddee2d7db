import { run, transaction } from '../db/connection';
import { ShopError } from '../utils/errors';
import { adjustStock } from './levels';

interface Units {
  variantId: number;
  name: string;
  quantity: number;
}

/** Holds all of the lines or none of them. */
export function reserve(lines: Units[]): void {
  transaction(() => {
    for (const { variantId, name, quantity } of lines) {
      const held = run(
        `UPDATE stock SET reserved = reserved + @quantity
         WHERE variant_id = @variantId AND on_hand - reserved >= @quantity`,
        { variantId, quantity },
      );
      if (!held) throw new ShopError(`We no longer have enough of "${name}".`);
    }
  });
}

export function release(lines: Units[]): void {
  for (const { variantId, quantity } of lines) {
    run(
      'UPDATE stock SET reserved = reserved - ? WHERE variant_id = ?',
      quantity,
      variantId,
    );
  }
}

/** Takes reserved units off the shelf for good. */
export function consume(lines: Units[], reason: string): void {
  transaction(() => {
    release(lines);
    for (const line of lines)
      adjustStock(line.variantId, -line.quantity, reason);
  });
}
