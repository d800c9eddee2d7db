import { transaction } from '../db/connection';
import { parseCsv } from '../utils/csv';
import { ShopError } from '../utils/errors';
import { parseMoney } from '../utils/money';
import { findVariantBySku, setPrice } from './variants';

// A change this large is nearly always a misplaced decimal mark.
const SUSPICIOUS_FACTOR = 5;

/** Applies every row or none. Returns how many prices changed. */
export function importPrices(csv: string): number {
  const [header = [], ...rows] = parseCsv(csv);
  const columns = header.map((name) => name.trim().toLowerCase());
  const skuAt = columns.indexOf('sku');
  const priceAt = columns.indexOf('price');
  if (skuAt < 0 || priceAt < 0) {
    throw new ShopError(
      'The first row must name the columns "sku" and "price".',
    );
  }

  return transaction(() => {
    let changed = 0;
    for (const [index, row] of rows.entries()) {
      const problem = (text: string) =>
        new ShopError(`Row ${index + 2}: ${text}`);
      const variant = findVariantBySku(row[skuAt] ?? '');
      const price = parseMoney(row[priceAt] ?? '');

      if (!variant) throw problem('no variant has this SKU.');
      if (!price) throw problem('the price is not an amount above zero.');
      if (
        Math.max(price / variant.price, variant.price / price) >=
        SUSPICIOUS_FACTOR
      ) {
        throw problem('the new price is too far from the current one.');
      }
      if (price !== variant.price) {
        setPrice(variant.id, price);
        changed++;
      }
    }
    return changed;
  });
}
