import { addWorkingDays } from '../utils/dates';
import { Cents } from '../utils/money';
import { COUNTRIES, Zone } from './zones';

export type Method = 'standard' | 'express';

export interface DeliveryOption {
  method: Method;
  price: Cents;
  arrives: Date;
}

export const PACKAGING_GRAMS = 250;
const INCLUDED_KG = 2;
const MAX_KG = 30;
const EXPRESS_SURCHARGE = 900;

const RATES: Record<
  Zone,
  { base: Cents; perKg: Cents; freeFrom: Cents; days: number }
> = {
  home: { base: 490, perKg: 60, freeFrom: 6000, days: 3 },
  near: { base: 890, perKg: 120, freeFrom: 10_000, days: 5 },
  far: { base: 1390, perKg: 210, freeFrom: Infinity, days: 8 },
};

/** Empty when we cannot send this parcel to this country. */
export function deliveryOptions(
  country: string,
  grams: number,
  goodsValue: Cents,
  waived = false,
): DeliveryOption[] {
  const zone = COUNTRIES[country]?.zone;
  const kg = Math.ceil((grams + PACKAGING_GRAMS) / 1000);
  if (!zone || kg > MAX_KG) return [];

  const rate = RATES[zone];
  const price = rate.base + Math.max(0, kg - INCLUDED_KG) * rate.perKg;
  const free = waived || goodsValue >= rate.freeFrom;
  const today = new Date();

  const options: DeliveryOption[] = [
    {
      method: 'standard',
      price: free ? 0 : price,
      arrives: addWorkingDays(today, rate.days),
    },
  ];
  if (zone !== 'far') {
    const arrives = addWorkingDays(today, zone === 'home' ? 1 : 2);
    options.push({
      method: 'express',
      price: price + EXPRESS_SURCHARGE,
      arrives,
    });
  }
  return options;
}
