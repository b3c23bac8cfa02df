/** The word lists of each language, read while the site is built. */
import type { Locale } from '../../_i18n/locales.ts';
import en from './words/en.json';
import es from './words/es.json';
import ko from './words/ko.json';
import type { Words } from './words.ts';

/** `ignored` and `known` are lines of words. Each line of `synonyms` is one set, with commas between its members. */
const LISTS: Record<Locale, Record<keyof Words, readonly string[]>> = { en, es, ko };

export function wordsOf(locale: Locale): Words {
  const { ignored, synonyms, known } = LISTS[locale];
  return {
    ignored: ignored.flatMap((line) => line.split(' ')),
    synonyms: synonyms.map((line) => line.split(', ')),
    known: known.flatMap((line) => line.split(' ')),
  };
}
