/** The position of the lowest bit that is set. `bits &= bits - 1` clears it. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
