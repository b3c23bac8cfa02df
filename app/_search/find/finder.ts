/** From a question to its results. */

import { sumOf } from '../../../scenario-schema/sum.ts';
import type { Locale } from '../../_i18n/locales.ts';
import type { Excerpt, Source, SourceKind, Table } from '../corpus/corpus.ts';
import { Lexicon } from '../language/lexicon.ts';
import type { Words } from '../language/words.ts';
import { LONGEST_QUESTION } from '../limits.ts';
import { closeReader, type Reading } from './close-reading.ts';
import { type Here, isHere, tableFor, versionsToShow } from './here.ts';
import { PageNames } from './page-names.ts';
import { type Want, wantsOf } from './question.ts';
import { RuleIndex } from './rule-index.ts';
import { isOwn, type Rule, rulesOf } from './rules.ts';
import { marked, type Stretch, snippetOf } from './snippet.ts';

export interface Result extends Pick<Excerpt, 'anchor' | 'section' | 'flags' | 'replaced' | 'lang'> {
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
const PRIOR: Record<SourceKind, number> = { book: 1, glossary: 0.6, scenario: 0.72, draft: 0.72, library: 0.62 };
const PRIOR_WANTED = { own: 1.25, standard: 1.05 };
const PRIOR_ROW = { table: 0.8, tally: 0.55 };
/** How well a rule answers the name of a page that shows it. */
const NAMED = { own: 0.75, standard: 0.55 };

/** How well each rule answers one word of the question. */
interface Answers {
  readonly worth: number;
  readonly scores: ReadonlyMap<number, number>;
}

interface Candidate {
  readonly rule: Rule;
  readonly score: number;
}

export class Finder {
  private readonly lexicon: Lexicon;
  private readonly rules: readonly Rule[];
  private readonly index: RuleIndex;
  private readonly names: PageNames;

  constructor(locale: Locale, words: Words, sources: readonly Source[]) {
    this.lexicon = new Lexicon(locale, words);
    this.rules = rulesOf(sources);
    this.index = new RuleIndex(this.rules, this.lexicon);
    this.names = new PageNames(sources, this.lexicon);
  }

  find(question: string, here?: Here): Result[] {
    const asked = question.slice(0, LONGEST_QUESTION).normalize('NFC');
    const wants = wantsOf(asked, this.lexicon);
    const names = this.names.namedBy(wants);
    const named = names.flat();
    const answers = wants.map((want, at) => this.answersTo(want, names[at]));
    const read = closeReader(
      asked,
      wants,
      answers.map(({ worth }) => worth),
      this.lexicon,
    );
    const ranked = this.shortlist(answers, (source) => named.includes(source) || isHere(source, here)).map(
      ({ rule, score }) => {
        const readings = versionsToShow(rule, named, here).map((version) => read(version));
        const best = readings.reduce((first, other) => (other.worth > first.worth ? other : first));
        return { ...best, score: score * (1 + best.closeness) };
      },
    );
    ranked.sort((a, b) => b.score - a.score);
    return ranked
      .filter(({ score }) => score >= WEAKEST * ranked[0].score)
      .slice(0, MOST_RESULTS)
      .map((reading) => resultOf(reading, here));
  }

  /** `named` are the pages whose title the word is part of. */
  private answersTo({ keys }: Want, named: readonly Source[]): Answers {
    const found = [...keys].map(([key, sureness]) => ({ ...this.index.postings(key), sureness }));
    const present = found.filter(({ strengths }) => strengths.size > 0);
    const surest = Math.max(...present.map(({ sureness }) => sureness));
    const rarities = present.filter(({ sureness }) => sureness > 0.8 * surest).map(({ rarity }) => rarity);
    // A rare word for a common thing is worth no more than the thing.
    const worth = rarities.length > 0 ? (Math.min(...rarities) + sumOf(rarities) / rarities.length) / 2 : 0;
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

  private shortlist(answers: readonly Answers[], isWanted: (source: Source) => boolean): Candidate[] {
    const total = sumOf(answers.map(({ worth }) => worth));
    const ids = new Set(answers.flatMap(({ scores }) => [...scores.keys()]));
    const candidates = [...ids].map((id) => {
      const rule = this.rules[id];
      const covered = sumOf(answers.map(({ worth, scores }) => (scores.has(id) ? worth : 0))) / total;
      const score = sumOf(answers.map(({ scores }) => scores.get(id) ?? 0)) * Math.sqrt(covered);
      return { rule, score: score * priorOf(rule, isWanted) };
    });
    return candidates.sort((a, b) => b.score - a.score).slice(0, SHORTLIST);
  }
}

/** `isWanted` tells the pages that the reader has open or has named. */
function priorOf(rule: Rule, isWanted: (source: Source) => boolean): number {
  const priors = rule.versions.map((version) => {
    // Nobody plays the whole library, so having it open says little.
    if (!isWanted(version.source) || version.source.kind === 'library') return PRIOR[version.source.kind];
    return version.source.kind !== 'book' && isOwn(version, rule) ? PRIOR_WANTED.own : PRIOR_WANTED.standard;
  });
  const { row } = rule.versions[0].excerpt;
  return Math.max(...priors) * (row ? PRIOR_ROW[row] : 1);
}

function resultOf({ version, inTitle, inText }: Reading, here?: Here): Result {
  const { excerpt, source } = version;
  const { anchor, section, flags, replaced, lang } = excerpt;
  return {
    anchor,
    section,
    flags,
    replaced,
    lang,
    title: marked(excerpt.title, inTitle),
    text: snippetOf(excerpt.text, inText),
    source: { id: source.id, kind: source.kind, title: source.title },
    here: isHere(source, here),
    table: tableFor(version, here),
  };
}
