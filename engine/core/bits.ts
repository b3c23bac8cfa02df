/** The position of the lowest bit that is set. `bits &= bits - 1` clears it. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** One bit for each of these small numbers. */
export function bitsOf(items: readonly number[]): number {
  return items.reduce((bits, item) => bits | (1 << item), 0);
}
