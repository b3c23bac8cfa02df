/** Bytes as letters and digits alone. Chat programs take `_` and `-` for emphasis, or leave them off a link's end. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** 43 digits hold 32 bytes with next to no waste. */
const BLOCK_BYTES = 32;

export function digitsFor(bytes: number): number {
  return Math.ceil((bytes * 43) / BLOCK_BYTES);
}

/** The last `width` digits of the number. */
export function digitsOf(number: bigint, width: number): string {
  let digits = '';
  for (let rest = number; digits.length < width; rest /= 62n) digits = DIGITS[Number(rest % 62n)] + digits;
  return digits;
}

export function numberOf(digits: string): bigint {
  return [...digits].reduce((number, digit) => number * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
}

export function toBase62(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    const block = bytes.subarray(start, start + BLOCK_BYTES);
    const number = block.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    text += digitsOf(number, digitsFor(block.length));
  }
  return text;
}

export function fromBase62(text: string): Uint8Array {
  const bytes = new Uint8Array(Math.floor((text.length * BLOCK_BYTES) / digitsFor(BLOCK_BYTES)));
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    const end = Math.min(start + BLOCK_BYTES, bytes.length);
    let number = numberOf(text.slice(digitsFor(start), digitsFor(end)));
    for (let at = end - 1; at >= start; at--, number >>= 8n) bytes[at] = Number(number & 255n);
  }
  return bytes;
}
