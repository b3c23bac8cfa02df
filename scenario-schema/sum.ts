/** A count that a table leaves out is 0. */
export function sumOf(counts: Iterable<number | undefined>): number {
  let sum = 0;
  for (const count of counts) sum += count ?? 0;
  return sum;
}
