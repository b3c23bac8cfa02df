/**
 * What surrounds a link's data, the same in every version of the format:
 * version (1 digit), length of the body (4), check of those two (2), body, check of all that (4), the length again (4).
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { digitsOf, numberOf } from './base62.ts';

const LENGTH = 4;
const HEAD_CHECK = 2;
const BODY_CHECK = 4;
const HEAD = 1 + LENGTH + HEAD_CHECK;

function withCheck(text: string, width: number): string {
  return text + digitsOf(BigInt(`0x${bytesToHex(sha256(utf8ToBytes(text)))}`), width);
}

export function frame(version: number, body: string): string {
  const length = digitsOf(BigInt(body.length), LENGTH);
  return withCheck(withCheck(digitsOf(BigInt(version), 1) + length, HEAD_CHECK) + body, BODY_CHECK) + length;
}

/** Mail and chat programs wrap, quote, escape and punctuate. None of that is a letter or a digit. */
export function linkDataIn(text: string): string {
  const plain = text.replace(/%(?:25)*(?:([0-9a-f]{2})|[0-9a-f]?)/gi, (_, code) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : '',
  );
  const isAddress = /[/:#]/.test(plain);
  // A message may have a `#` of its own before the address.
  const start = plain.indexOf('#', plain.indexOf('://'));
  if (isAddress && start < 0) return '';
  return plain.slice(start + 1).replace(/[^0-9A-Za-z]+/g, '');
}

export type Unframed = { readonly version: number; readonly body: string } | { readonly fault: 'cutOff' | 'damaged' };

/** `text` is a whole address, or its fragment. Whatever follows the link's end is ignored. */
export function unframe(text: string): Unframed {
  const digits = linkDataIn(text);
  if (digits.length < HEAD) return { fault: 'cutOff' };
  if (!digits.startsWith(withCheck(digits.slice(0, 1 + LENGTH), HEAD_CHECK))) return { fault: 'damaged' };
  const length = digits.slice(1, 1 + LENGTH);
  const bodyEnd = HEAD + Number(numberOf(length));
  // One that is too short but still has its end has lost something in the middle.
  if (digits.length < bodyEnd + BODY_CHECK + LENGTH) return { fault: digits.endsWith(length) ? 'damaged' : 'cutOff' };
  if (!digits.startsWith(withCheck(digits.slice(0, bodyEnd), BODY_CHECK) + length)) return { fault: 'damaged' };
  return { version: Number(numberOf(digits[0])), body: digits.slice(HEAD, bodyEnd) };
}
