import { z } from 'zod';
import { all, insert, one, run } from '../db/connection';
import { COUNTRIES } from '../shipping/zones';
import { ShopError } from '../utils/errors';

const MAX_ADDRESSES = 10;

// The carrier's labels have room for 35 characters a line.
const labelLine = z.string().trim().min(1, 'This is required').max(35);

export const addressForm = z
  .object({
    recipient: labelLine,
    street: labelLine,
    postcode: z.string().trim().toUpperCase(),
    city: labelLine,
    country: z
      .string()
      .refine(
        (code) => Object.hasOwn(COUNTRIES, code),
        'We do not deliver there',
      ),
  })
  .refine(
    (address) => COUNTRIES[address.country]?.postcode?.test(address.postcode),
    {
      path: ['postcode'],
      message: 'This does not fit the chosen country',
    },
  );

export type PostalAddress = z.infer<typeof addressForm>;
export type Address = PostalAddress & { id: number; preferred: 0 | 1 };

export function addressesOf(userId: number): Address[] {
  return all(
    'SELECT * FROM addresses WHERE user_id = ? ORDER BY preferred DESC, id',
    userId,
  );
}

export function findAddress(userId: number, id: number): Address | undefined {
  return one(
    'SELECT * FROM addresses WHERE user_id = ? AND id = ?',
    userId,
    id,
  );
}

export function addAddress(userId: number, address: PostalAddress): number {
  const count = addressesOf(userId).length;
  if (count >= MAX_ADDRESSES)
    throw new ShopError('Your address book is full. Remove one first.');
  return insert(
    `INSERT INTO addresses (user_id, recipient, street, postcode, city, country, preferred)
     VALUES (@userId, @recipient, @street, @postcode, @city, @country, @preferred)`,
    { ...address, userId, preferred: Number(count === 0) },
  );
}

export function preferAddress(userId: number, id: number): void {
  run(
    'UPDATE addresses SET preferred = (id = ?) WHERE user_id = ?',
    id,
    userId,
  );
}

export function removeAddress(userId: number, id: number): void {
  run('DELETE FROM addresses WHERE user_id = ? AND id = ?', userId, id);
}
