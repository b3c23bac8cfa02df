/** The word lists of each language, read while the site is built. */
import { glossaryIn } from '../../../engine/rulebook/standard/glossary.ts';
import type { Locale } from '../../_i18n/locales.ts';
import en from './words/en.json';
import es from './words/es.json';
import ko from './words/ko.json';
import type { Words } from './words.ts';

/** `ignored` and `known` are lines of words. Each line of `synonyms` is one set, with commas between its members. */
const LISTS: Record<Locale, Record<keyof Words, readonly string[]>> = { en, es, ko };

/** The glossary's names for each term, joined by the lines of the list that start with that term, and the other lines. */
function synonymsOf(locale: Locale): string[][] {
  const lines = LISTS[locale].synonyms.map((line) => line.split(', '));
  const english = glossaryIn('en');
  const terms = glossaryIn(locale).map(({ term, synonyms }, at) =>
    [term, ...synonyms, english[at].term].map((name) => name.toLowerCase()),
  );
  return [
    ...terms.map((names) => [...new Set([...names, ...lines.filter(([first]) => first === names[0]).flat()])]),
    ...lines.filter(([first]) => !terms.some(([term]) => term === first)),
  ].filter((names) => names.length > 1);
}

export function wordsOf(locale: Locale): Words {
  const { ignored, kinds, known } = LISTS[locale];
  return {
    ignored: ignored.flatMap((line) => line.split(' ')),
    synonyms: synonymsOf(locale),
    kinds: kinds.map((line) => line.split(/[:,] /)),
    known: known.flatMap((line) => line.split(' ')),
  };
}
