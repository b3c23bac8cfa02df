import { expect, test } from 'vitest';
import { meanOf, shareOf } from './intervals.ts';

test.each([
  [81, 263],
  [15, 148],
  [1, 29],
  [1250, 5000],
])("the ends of Wilson's interval for %i of %i lie 1.96 of their own standard errors from the share", (count, of) => {
  const { low, high } = shareOf(count, of);
  const errorsAway = (end) => (count / of - end) / Math.sqrt((end * (1 - end)) / of);
  expect(errorsAway(low)).toBeCloseTo(1.96, 3);
  expect(errorsAway(high)).toBeCloseTo(-1.96, 3);
});

test('never, always and nothing have intervals too', () => {
  expect(shareOf(0, 20)).toMatchObject({ low: 0, high: expect.closeTo(3.8415 / 23.8415, 4) });
  expect(shareOf(20, 20)).toMatchObject({ low: expect.closeTo(20 / 23.8415, 4), high: 1 });
  expect(shareOf(0, 0)).toMatchObject({ share: 0, low: 0, high: 1 });
});

test('the mean of 8, 10 and 12', () => {
  expect(meanOf(30, 308, 3)).toMatchObject({
    mean: 10,
    deviation: 2,
    high: expect.closeTo(10 + 3.92 / Math.sqrt(3), 3),
  });
});
