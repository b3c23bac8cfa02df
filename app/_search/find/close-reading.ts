/** Looks at where a question's words stand in a rule, which the index does not know. */

import { sumOf } from '../../../scenario-schema/sum.ts';
import type { Lexicon } from '../language/lexicon.ts';
import type { Want } from './question.ts';
import type { Version } from './rules.ts';
import { type Match, sentencesOf, worthWithin } from './snippet.ts';

export interface Reading {
  readonly version: Version;
  readonly inTitle: readonly Match[];
  readonly inText: readonly Match[];
  /** What the words that it answers are worth. */
  readonly worth: number;
  /** The share by which its score rises. */
  readonly closeness: number;
}

/** For a title or heading that was asked for, for one sentence that answers all, and for words in the question's order. */
const BONUS = { title: 0.35, section: 1.5, sentence: 0.3, order: 0.3 };
/** A page's summary is no rule, so it is wanted only by whoever asks for nothing but the page. */
const SUMMARY_PENALTY = 0.65;
const WHOLE = { start: 0, end: Number.POSITIVE_INFINITY };

function pairsIn(text: string, lexicon: Lexicon): string[] {
  const terms = lexicon.reader.read(text).map(({ term }) => term);
  return terms.slice(1).map((term, at) => `${terms[at]} ${term}`);
}

function share(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

export function closeReader(
  question: string,
  wants: readonly Want[],
  worths: readonly number[],
  lexicon: Lexicon,
): (version: Version) => Reading {
  const askedPairs = pairsIn(question, lexicon);
  const matchesIn = (text: string): Match[] =>
    lexicon.occurrencesIn(text).flatMap(({ key, start, end }) =>
      wants.flatMap(({ keys }, want) => {
        const sureness = keys.get(key);
        return sureness ? { start, end, want, worth: sureness * worths[want] } : [];
      }),
    );
  const shareAsked = (heading: string, matches: readonly Match[]): number => {
    const words = lexicon.tellingIn(heading.replace(/\([^(]*\)$/, ''));
    const asked = words.filter((word) => matches.some(({ start, end }) => start <= word.start && word.end <= end));
    return share(asked.length, words.length);
  };
  return (version) => {
    const { anchor, title, text, section, opens } = version.excerpt;
    const inTitle = matchesIn(title);
    const inText = matchesIn(text);
    const inSection = opens ? matchesIn(section) : [];
    // A heading counts only if it is all that was asked for.
    const isSection =
      new Set(inSection.map(({ want }) => want)).size === wants.length && shareAsked(section, inSection) === 1;
    const together = [worthWithin(WHOLE, inTitle), ...sentencesOf(text).map((span) => worthWithin(span, inText))];
    const pairs = new Set(pairsIn(`${title}\n${text}`, lexicon));
    const closeness =
      BONUS.title * shareAsked(title, inTitle) +
      BONUS.section * Number(isSection) +
      BONUS.sentence * share(Math.max(...together), sumOf(worths)) +
      BONUS.order * share(askedPairs.filter((pair) => pairs.has(pair)).length, askedPairs.length) -
      SUMMARY_PENALTY * Number(anchor === '' && !isSection);
    return { version, inTitle, inText, closeness, worth: worthWithin(WHOLE, [...inTitle, ...inText]) };
  };
}
