import { encode } from 'uqr';

/** What the largest QR code holds. */
const MOST_BYTES = 2953;
/** Up to here, a code can afford to survive more smudging. */
const SHORT = 300;
const QUIET_ZONE = 4;

/** Rows of modules, true for dark, with the blank margin that readers need. Undefined when the address does not fit. */
export function qrOf(address: string): boolean[][] | undefined {
  if (address.length > MOST_BYTES) return undefined;
  return encode(address, { ecc: address.length > SHORT ? 'L' : 'M', border: QUIET_ZONE }).data;
}

/** The dark modules, each one unit wide. */
export function qrPath(rows: readonly boolean[][]): string {
  return rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
}
