import { z } from 'zod';

export type Cents = number;

const euros = new Intl.NumberFormat('en-IE', {
  style: 'currency',
  currency: 'EUR',
});

export function formatMoney(amount: Cents): string {
  return euros.format(amount / 100);
}

/** Accepts a point or a comma as the decimal mark, and no thousands separators. */
export function parseMoney(text: string): Cents | undefined {
  const match = /^(\d{1,7})(?:[.,](\d{1,2}))?$/.exec(text.trim());
  if (!match) return undefined;
  return Number(match[1]) * 100 + Number((match[2] ?? '').padEnd(2, '0'));
}

export const moneyField = z
  .string()
  .transform(parseMoney)
  .pipe(z.number({ message: 'Write amounts like 12.50' }));

export function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** Splits an amount in proportion to the weights without losing or inventing a cent. */
export function allocate(amount: Cents, weights: number[]): Cents[] {
  let amountLeft = amount;
  let weightLeft = sum(weights);
  return weights.map((weight) => {
    const share =
      weightLeft === 0 ? 0 : Math.round((amountLeft * weight) / weightLeft);
    amountLeft -= share;
    weightLeft -= weight;
    return share;
  });
}
