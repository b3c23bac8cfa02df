/** Says how well each rule answers to one key. */
import MiniSearch from 'minisearch';
import type { Excerpt } from '../corpus/corpus.ts';
import type { Lexicon } from '../language/lexicon.ts';
import type { Rule } from './rules.ts';

/** `variants` holds the words that only other pages or tables use for a rule, and `glossary` its terms. */
const FIELD_WEIGHTS = { title: 1.6, text: 1, section: 0.7, glossary: 0.5, variants: 0.25 };
type Fields = Record<keyof typeof FIELD_WEIGHTS, string> & { readonly id: number };

const BM25 = { k: 0.8, b: 0.5, d: 0 };
/** The strength at which a word counts for half. Saying a word again and again must not make up for a missing one. */
const HALF_STRENGTH = 0.8;

export interface Postings {
  /** How much the key tells rules apart. */
  readonly rarity: number;
  /** From 0 to 1, by the rule's position. */
  readonly strengths: ReadonlyMap<number, number>;
}

function fieldsOf({ versions, standard }: Rule, id: number, terms: readonly Excerpt[], lexicon: Lexicon): Fields {
  const keysIn = (text: string): string[] => lexicon.occurrencesIn(text).map(({ key }) => key);
  const [{ anchor, title, section, text }, ...others] = versions.map(({ excerpt }) => excerpt);
  const wordings = new Set(others.flatMap((other) => [other.title, other.text]));
  for (const own of [title, text]) wordings.delete(own);
  for (const wording of [title, section, text, ...wordings]) lexicon.note(wording);
  const stated = keysIn(text);
  const variants = new Set([...wordings].flatMap(keysIn));
  for (const key of stated) variants.delete(key);
  return {
    id,
    title: keysIn(title).join(' '),
    section: keysIn(section).join(' '),
    text: stated.join(' '),
    glossary: terms
      .flatMap((term) => (standard && term.about === anchor ? keysIn(`${term.title}\n${term.text}`) : []))
      .join(' '),
    variants: [...variants].join(' '),
  };
}

export class RuleIndex {
  private readonly index = new MiniSearch<Fields>({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: (keys) => keys.split(' '),
    processTerm: (key) => key,
    searchOptions: { boost: FIELD_WEIGHTS, bm25: BM25 },
  });

  constructor(rules: readonly Rule[], lexicon: Lexicon) {
    const terms = rules.map(({ versions }) => versions[0].excerpt).filter(({ about }) => about);
    this.index.addAll(rules.map((rule, id) => fieldsOf(rule, id, terms, lexicon)));
    lexicon.settle();
  }

  postings(key: string): Postings {
    const found = this.index.search(key);
    const rarity = Math.log(1 + (this.index.documentCount + 1) / (found.length + 4));
    const strengths = new Map(found.map(({ id, score }) => [id, score / (score + HALF_STRENGTH * rarity)]));
    return { rarity, strengths };
  }
}
