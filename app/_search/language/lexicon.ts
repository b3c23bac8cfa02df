/** The words of one language's rules: what they stand for, and how they may be mistyped or left unfinished. */
import SearchableMap from 'minisearch/SearchableMap';
import type { Locale } from '../../_i18n/locales.ts';
import { Phrases } from './phrases.ts';
import { isHangul, Reader, type Token } from './reader.ts';
import type { Words } from './words.ts';

/** A term, or the name of a set of synonyms, at its place in a text. */
export interface Occurrence {
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

interface Entry {
  readonly token: Token;
  count: number;
}

const MOST_COMPLETIONS = 12;
/** A particle that is still being typed is up to one syllable, and may have borrowed the word's last. */
const UNFINISHED_KEYS = [1, 2, 3];

function slipsAllowed(spelling: string): number {
  const [one, two] = isHangul(spelling) ? [5, 10] : [4, 8];
  return Number(spelling.length >= one) + Number(spelling.length >= two);
}

function swaps(spelling: string): string[] {
  return [...spelling.slice(1)].map((next, at) => spelling.slice(0, at) + next + spelling[at] + spelling.slice(at + 2));
}

export class Lexicon {
  readonly reader: Reader;
  readonly synonyms = new Phrases<string>();
  /** From the name of a set of synonyms to the terms of more general words. */
  private readonly general = new Map<string, string[]>();
  private readonly spellings = new SearchableMap<Entry>();
  private readonly terms = new Set<string>();

  constructor(locale: Locale, words: Words) {
    this.reader = new Reader(locale, words);
    words.synonyms.forEach((phrases, position) => {
      for (const phrase of phrases) this.synonyms.add(this.reader.read(phrase), `#${position}`);
    });
    for (const [general, ...kinds] of words.kinds) {
      for (const meaning of kinds.flatMap((kind) => this.meaningsOf(kind))) {
        this.general.set(meaning, [...this.moreGeneral(meaning), this.reader.read(general)[0].term]);
      }
    }
    for (const phrase of [...words.synonyms.flat(), ...words.ignored]) this.note(phrase);
  }

  /** Takes a text's words in, as ones that a question may mean. */
  note(text: string): void {
    for (const token of this.reader.read(text)) {
      this.spellings.fetch(token.spelling, () => ({ token, count: 0 })).count++;
      // A slip in the plain word is one slip, even if the rules have only its plural.
      if (!isHangul(token.term)) this.spellings.fetch(token.term, () => ({ token, count: 0 }));
      this.terms.add(token.term);
    }
  }

  /** Call it once every text has been noted. */
  settle(): void {
    this.reader.learn(this.terms);
  }

  /** Without the question words. */
  tellingIn(text: string): Token[] {
    return this.reader.read(text).filter(({ ignored }) => !ignored);
  }

  occurrencesIn(text: string): Occurrence[] {
    const tokens = this.reader.read(text);
    return [
      ...tokens.filter(({ ignored }) => !ignored).map(({ term, start, end }) => ({ key: term, start, end })),
      ...this.synonyms.findIn(tokens).map(({ meaning, tokens: found }) => ({
        key: meaning,
        start: found[0].start,
        end: found[found.length - 1].end,
      })),
    ];
  }

  moreGeneral(meaning: string): readonly string[] {
    return this.general.get(meaning) ?? [];
  }

  private meaningsOf(phrase: string): string[] {
    return this.synonyms.findIn(this.reader.read(phrase)).map(({ meaning }) => meaning);
  }

  knows({ term }: Token): boolean {
    return this.terms.has(term);
  }

  /** The commonest words that start so. */
  completions(spelling: string): Token[] {
    const entries = [...this.spellings.atPrefix(spelling).values()].filter(({ token }) => !token.ignored);
    entries.sort((a, b) => b.count - a.count);
    return [...new Map(entries.map(({ token }) => [token.term, token])).values()].slice(0, MOST_COMPLETIONS);
  }

  /** The word that was most likely meant. People seldom get the first letter wrong, and never mean another number. */
  correction(spelling: string): Token | undefined {
    const slips = /\d/.test(spelling) ? 0 : slipsAllowed(spelling);
    if (slips === 0) return undefined;
    const swapped = swaps(spelling).flatMap((other) => this.spellings.get(other) ?? []);
    const near = [...this.spellings.fuzzyGet(spelling, slips).values()];
    const candidates = [
      ...swapped.map((entry) => ({ entry, distance: 0.5 })),
      ...near.map(([entry, distance]) => ({
        entry,
        distance: distance + Number(entry.token.spelling[0] !== spelling[0]),
      })),
    ].filter(({ distance }) => distance <= slips + Number(spelling.length > 5));
    return candidates.sort((a, b) => a.distance - b.distance || b.entry.count - a.entry.count)[0]?.entry.token;
  }

  /** The Korean word before a particle that is half typed: 기사 in 기삭, on the way to 기사가. */
  beforeParticle(spelling: string): Token | undefined {
    if (!isHangul(spelling)) return undefined;
    return UNFINISHED_KEYS.map((keys) => this.spellings.get(spelling.slice(0, -keys))?.token).find(Boolean);
  }
}
