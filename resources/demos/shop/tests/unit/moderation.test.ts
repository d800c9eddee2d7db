import { expect, it } from 'vitest';
import { holdReason } from '../../src/reviews/moderation';

it('lets a buyer complain without delay', () => {
  expect(
    holdReason('The 28 cm pan warped after 3 weeks. Very poor.', true),
  ).toBeUndefined();
});

it('holds praise from someone who has not bought the product', () => {
  expect(holdReason('The best towel I have ever owned.', false)).toBe(
    'No matching purchase',
  );
});

it.each([
  ['Cheaper at www.example.com this week', 'Contains a link'],
  ['Write to offers@example.com for a deal', 'May contain contact details'],
  ['DO NOT PUT THIS IN THE DISHWASHER', 'Mostly capitals'],
])('holds %j', (body, reason) => {
  expect(holdReason(body, true)).toBe(reason);
});
