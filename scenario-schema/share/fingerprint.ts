/** A short code by which two people know that they hold the same version. */
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Scenario } from '../format/scenario.ts';
import { canonicalJson } from './canonical-json.ts';

/** The first 32 bits of the SHA-256 of any JSON value, such as `9F86-D081`. It tells versions apart, and is no signature. */
export function fingerprintOfValue(value: unknown): string {
  const hash = sha256(utf8ToBytes(canonicalJson(value)));
  const digits = new DataView(hash.buffer).getUint32(0).toString(16).toUpperCase().padStart(8, '0');
  return `${digits.slice(0, 4)}-${digits.slice(4)}`;
}

/** `$schema` only tells a text editor where to look, so it is left out. */
export function fingerprintOf(scenario: Scenario): string {
  return fingerprintOfValue({ ...scenario, $schema: undefined });
}
