/** From a question to its results. */
import type { Locale } from '../../_i18n/locales.ts';
import type { Excerpt, Source, SourceKind, Table } from '../corpus/corpus.ts';
import { Lexicon, type Occurrence } from '../language/lexicon.ts';
import { Phrases } from '../language/phrases.ts';
import type { Token } from '../language/reader.ts';
import type { Words } from '../language/words.ts';
import { LONGEST_QUESTION } from '../limits.ts';
import { type Here, isHere, tableFor, versionsToShow } from './here.ts';
import { type Want, wantsOf } from './question.ts';
import { RuleIndex } from './rule-index.ts';
import { isOwn, type Rule, rulesOf, type Version } from './rules.ts';
import { type Match, marked, type Stretch, sentencesOf, snippetOf, worthWithin } from './snippet.ts';

export interface Result extends Pick<Excerpt, 'anchor' | 'section' | 'marks' | 'replaced' | 'lang'> {
  readonly title: readonly Stretch[];
  readonly text: readonly Stretch[];
  readonly source: Pick<Source, 'id' | 'kind' | 'title'>;
  /** Whether it is on the page that the reader has open. */
  readonly here: boolean;
  /** The table to open the page at, unless the page would show this wording anyway. */
  readonly table?: Table;
}

const MOST_RESULTS = 20;
/** So many of the best are read closely. */
const SHORTLIST = 50;
/** A result that scores less than this share of the best is noise. */
const WEAKEST = 0.3;

/** Most questions are about the standard game. */
const PRIOR: Record<SourceKind, number> = { book: 1, glossary: 0.8, scenario: 0.8, draft: 0.8, library: 0.7 };
const PRIOR_HERE = { own: 1.2, standard: 1.1 };
/** How well a rule answers the name of a page that shows it. */
const NAMED = { own: 0.75, standard: 0.55 };
const BONUS = { title: 0.35, sentence: 0.3 };

/** How well each rule answers one word of the question. */
interface Answers {
  readonly worth: number;
  readonly scores: ReadonlyMap<number, number>;
}

interface Candidate {
  readonly rule: Rule;
  readonly score: number;
}

interface Reading {
  readonly version: Version;
  readonly inTitle: readonly Match[];
  readonly inText: readonly Match[];
  /** How much of the question it answers in words that stand together, and how much of its title was asked for. */
  readonly closeness: number;
  readonly worth: number;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export class Finder {
  private readonly lexicon: Lexicon;
  private readonly rules: readonly Rule[];
  private readonly index: RuleIndex;
  private readonly titles = new Phrases<Source>();
  private readonly occurrences = new Map<string, readonly Occurrence[]>();

  constructor(locale: Locale, words: Words, sources: readonly Source[]) {
    this.lexicon = new Lexicon(locale, words);
    this.rules = rulesOf(sources);
    this.index = new RuleIndex(this.rules, this.lexicon);
    for (const source of sources) this.titles.add(this.telling(source.title), source);
  }

  find(question: string, here?: Here): Result[] {
    const wants = wantsOf(question.slice(0, LONGEST_QUESTION).normalize('NFC'), this.lexicon);
    const names = this.titles.findIn(wants.map(({ token }) => token));
    const named = names.map(({ meaning }) => meaning);
    const answers = wants.map((want) =>
      this.answersTo(
        want,
        names.filter(({ tokens }) => tokens.includes(want.token)).map(({ meaning }) => meaning),
      ),
    );
    const read = this.shortlist(answers, here).map(({ rule, score }) => {
      const readings = versionsToShow(rule, named, here).map((version) => this.read(version, wants, answers));
      const best = readings.reduce((first, other) => (other.worth > first.worth ? other : first));
      return { ...best, score: score * (1 + best.closeness) };
    });
    read.sort((a, b) => b.score - a.score);
    return read
      .filter(({ score }) => score >= WEAKEST * read[0].score)
      .slice(0, MOST_RESULTS)
      .map((reading) => resultOf(reading, here));
  }

  private telling(text: string): Token[] {
    return this.lexicon.reader.read(text).filter(({ ignored }) => !ignored);
  }

  /** `named` are the pages whose title the word is part of. */
  private answersTo({ keys }: Want, named: readonly Source[]): Answers {
    const found = [...keys].map(([key, sureness]) => ({ ...this.index.postings(key), sureness }));
    const present = found.filter(({ strengths }) => strengths.size > 0);
    const surest = Math.max(...present.map(({ sureness }) => sureness));
    const rarities = present.filter(({ sureness }) => sureness > 0.8 * surest).map(({ rarity }) => rarity);
    // A rare word for a common thing is worth no more than the thing.
    const worth = rarities.length > 0 ? (Math.min(...rarities) + sum(rarities) / rarities.length) / 2 : 0;
    const scores = new Map<number, number>();
    const offer = (id: number, score: number): unknown => scores.set(id, Math.max(score, scores.get(id) ?? 0));
    for (const { strengths, sureness, rarity } of present) {
      for (const [id, strength] of strengths) offer(id, strength * sureness * Math.min(worth, rarity));
    }
    if (named.length === 0) return { worth, scores };
    this.rules.forEach((rule, id) => {
      for (const version of rule.versions.filter(({ source }) => named.includes(source))) {
        offer(id, worth * (isOwn(version, rule) ? NAMED.own : NAMED.standard));
      }
    });
    return { worth, scores };
  }

  private shortlist(answers: readonly Answers[], here?: Here): Candidate[] {
    const total = sum(answers.map(({ worth }) => worth));
    const ids = new Set(answers.flatMap(({ scores }) => [...scores.keys()]));
    const candidates = [...ids].map((id) => {
      const rule = this.rules[id];
      const covered = sum(answers.map(({ worth, scores }) => (scores.has(id) ? worth : 0))) / total;
      const score = sum(answers.map(({ scores }) => scores.get(id) ?? 0)) * Math.sqrt(covered);
      return { rule, score: score * priorOf(rule, here) };
    });
    return candidates.sort((a, b) => b.score - a.score).slice(0, SHORTLIST);
  }

  private read(version: Version, wants: readonly Want[], answers: readonly Answers[]): Reading {
    const matchesIn = (text: string): Match[] => {
      const occurrences = this.occurrences.get(text) ?? this.lexicon.occurrencesIn(text);
      this.occurrences.set(text, occurrences);
      return occurrences.flatMap(({ key, start, end }) =>
        wants.flatMap(({ keys }, want) => (keys.has(key) ? { start, end, want, worth: answers[want].worth } : [])),
      );
    };
    const { title, text, borrowed } = version.excerpt;
    const inTitle = matchesIn(title);
    const inText = matchesIn(text);
    const titleWords = this.telling(title);
    const asked = titleWords.filter((word) => inTitle.some(({ start, end }) => start <= word.start && word.end <= end));
    const total = sum(answers.map(({ worth }) => worth));
    const titleWorth = worthWithin({ start: 0, end: title.length }, inTitle);
    const sentenceWorths = borrowed ? [] : sentencesOf(text).map((sentence) => worthWithin(sentence, inText));
    const closeness =
      (BONUS.title * asked.length) / Math.max(1, titleWords.length) +
      (BONUS.sentence * Math.max(titleWorth, ...sentenceWorths)) / total;
    const worth = worthWithin({ start: 0, end: Number.POSITIVE_INFINITY }, [...inTitle, ...inText]);
    return { version, inTitle, inText, closeness, worth };
  }
}

function priorOf(rule: Rule, here?: Here): number {
  const priors = rule.versions.map((version) => {
    if (!isHere(version.source, here)) return PRIOR[version.source.kind];
    return version.source.kind !== 'book' && isOwn(version, rule) ? PRIOR_HERE.own : PRIOR_HERE.standard;
  });
  return Math.max(...priors);
}

function resultOf({ version, inTitle, inText }: Reading, here?: Here): Result {
  const { excerpt, source } = version;
  const { anchor, section, marks, replaced, lang } = excerpt;
  return {
    anchor,
    section,
    marks,
    replaced,
    lang,
    title: marked(excerpt.title, inTitle),
    text: snippetOf(excerpt.text, inText),
    source: { id: source.id, kind: source.kind, title: source.title },
    here: isHere(source, here),
    table: tableFor(version, here),
  };
}
