import { all, scalar } from '../db/connection';
import { toCsv } from '../utils/csv';
import { Cents } from '../utils/money';

const SOLD = "status IN ('paid', 'shipped', 'delivered')";
const IN_RANGE = 'date(created_at) BETWEEN @from AND @to';

export interface DateRange {
  from: string;
  to: string;
}

export function workWaiting() {
  return {
    toPack: scalar("SELECT COUNT(*) FROM orders WHERE status = 'paid'"),
    returns: scalar('SELECT COUNT(*) FROM returns WHERE NOT received'),
    reviews: scalar("SELECT COUNT(*) FROM reviews WHERE status = 'held'"),
  };
}

/** Figures are before refunds, and days are UTC. */
export function salesByDay(
  range: DateRange,
): { day: string; orders: number; total: Cents }[] {
  return all(
    `SELECT date(created_at) AS day, COUNT(*) AS orders, SUM(total) AS total
     FROM orders WHERE ${SOLD} AND ${IN_RANGE} GROUP BY day ORDER BY day`,
    range,
  );
}

export function vatByCountry(
  range: DateRange,
): { country: string; net: Cents; tax: Cents }[] {
  return all(
    `SELECT address ->> 'country' AS country, SUM(total - tax) AS net, SUM(tax) AS tax
     FROM orders WHERE ${SOLD} AND ${IN_RANGE} GROUP BY country ORDER BY country`,
    range,
  );
}

export function vatCsv(range: DateRange): string {
  const rows = vatByCountry(range).map((row) => [
    row.country,
    row.net / 100,
    row.tax / 100,
  ]);
  return toCsv([['country', 'net_eur', 'vat_eur'], ...rows]);
}
