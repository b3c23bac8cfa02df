/** How sure a sample lets us be. */
import type { Mean, Share } from './report-types.ts';

/** The normal quantiles of two-sided intervals. */
const Z_95 = 1.959964;
export const Z_99 = 2.575829;

/** Wilson's score interval, which holds at 0 and at all. */
export function shareOf(count: number, of: number, z: number = Z_95): Share {
  if (of === 0) return { count, of, share: 0, low: 0, high: 1 };
  const middle = (count + (z * z) / 2) / (of + z * z);
  const reach = (z * Math.sqrt((count * (of - count)) / of + (z * z) / 4)) / (of + z * z);
  return {
    count,
    of,
    share: count / of,
    low: count === 0 ? 0 : middle - reach,
    high: count === of ? 1 : middle + reach,
  };
}

/** Of values that are never negative. */
export function meanOf(sum: number, sumOfSquares: number, of: number): Mean {
  if (of === 0) return { mean: 0, deviation: 0, of, low: 0, high: 0 };
  const mean = sum / of;
  const deviation = of === 1 ? 0 : Math.sqrt(Math.max(0, sumOfSquares - sum * mean) / (of - 1));
  const reach = (Z_95 * deviation) / Math.sqrt(of);
  return { mean, deviation, of, low: Math.max(0, mean - reach), high: mean + reach };
}
