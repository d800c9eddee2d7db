import { Cents } from '../utils/money';

export type TaxClass = 'standard' | 'reduced';

// Percentages by country of delivery. Only our cookbooks use the reduced class.
const VAT: Record<string, Record<TaxClass, number>> = {
  AT: { standard: 20, reduced: 10 },
  BE: { standard: 21, reduced: 6 },
  DE: { standard: 19, reduced: 7 },
  ES: { standard: 21, reduced: 4 },
  FR: { standard: 20, reduced: 5.5 },
  IE: { standard: 23, reduced: 0 },
  IT: { standard: 22, reduced: 4 },
  LU: { standard: 17, reduced: 3 },
  NL: { standard: 21, reduced: 9 },
  PT: { standard: 23, reduced: 6 },
};

/** The part of a gross amount that is VAT. */
export function includedTax(
  gross: Cents,
  country: string,
  taxClass: TaxClass,
): Cents {
  const rate = VAT[country]?.[taxClass];
  if (rate === undefined) throw new Error(`No VAT rate for ${country}`);
  return Math.round((gross * rate) / (100 + rate));
}
