/** How often each value occurs. */
export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

/** The seeds 0 to `count - 1`. */
export const seeds = (count) => [...Array(count).keys()];
