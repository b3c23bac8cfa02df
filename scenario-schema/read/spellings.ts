/** Which standard name or value a word stands for, where that is certain. */
import { everydayNamesOf } from '../convert/everyday-names.ts';
import { HARBORS } from '../format/names.ts';
import { STANDARD_TERRAINS } from '../format/terrains.ts';

/** Other words have everyday names too, but beside other keys "name" or "amount" could mean anything. */
const HAVE_EVERYDAY_NAMES: readonly string[] = [...HARBORS, ...STANDARD_TERRAINS.map(({ id }) => id)];

/** In small letters, and as one word. */
export function plainSpelling(word: string): string {
  return word.toLowerCase().replace(/(?<=[a-z])[ _-](?=[a-z])/g, '');
}

/** Gives the known name that a word stands for. */
export type Speller = (word: string) => string | undefined;

export function spellerOf(known: readonly string[]): Speller {
  const exact = new Set(known);
  const own = new Map<string, string | undefined>();
  for (const name of exact) own.set(plainSpelling(name), own.has(plainSpelling(name)) ? undefined : name);
  const everyday = HAVE_EVERYDAY_NAMES.filter((name) => exact.has(name)).flatMap((name) =>
    // A question mark could as well be a random harbor.
    everydayNamesOf(name).flatMap((other) => (other === '?' ? [] : [[plainSpelling(other), name] as const])),
  );
  const names = new Map([...everyday, ...own]);
  return (word) => (exact.has(word) ? word : names.get(plainSpelling(word)));
}

/** A place has its side in capitals, and a language code has none. */
export function inCaseOf(pattern: RegExp, word: string): string | undefined {
  return [word, word.toUpperCase(), word.toLowerCase()].find((form) => pattern.test(form));
}

/** The whole number, `true` or `false` that stands in quotes. */
export function unquoted(word: string): number | boolean | undefined {
  if (/^(0|-?[1-9]\d{0,8})$/.test(word)) return Number(word);
  return /^(true|false)$/i.test(word) ? word.length === 'true'.length : undefined;
}
