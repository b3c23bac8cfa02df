import { parsePlace } from '../geometry/places.ts';
import { isObject } from '../read/json-value.ts';

/** Some systems save accents and Hangul decomposed, and an edge has a name from each of its sides. */
function canonicalString(text: string): string {
  return JSON.stringify(parsePlace(text)?.name ?? text.normalize('NFC'));
}

/** The same text for values that differ only in how they are written. Fingerprints get printed, so it never changes. */
export function canonicalJson(value: unknown): string {
  if (typeof value === 'string') return canonicalString(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join()}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => `${canonicalString(key)}:${canonicalJson(member)}`);
  return `{${members.sort().join()}}`;
}
