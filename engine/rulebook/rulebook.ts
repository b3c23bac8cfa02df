/** The rules for one scenario at one table, as a document. */
import type { Figures } from '../setup/figures.ts';
import { type Maybe, paragraph, paragraphs, present, section } from './blocks.ts';
import { ruleAnchor, withChanges } from './changes.ts';
import { BookContext } from './context.ts';
import type { Block, Passage, Rulebook, Section } from './document.ts';
import { ENDINGS } from './rules/hooks.ts';
import { withRulings } from './rulings.ts';
import { board } from './sections/board.ts';
import { building } from './sections/building.ts';
import { developmentCards } from './sections/cards.ts';
import { citiesAndKnights } from './sections/cities-and-knights.ts';
import { terrains, tokens } from './sections/custom-parts.ts';
import { differences } from './sections/differences.ts';
import { parts } from './sections/parts.ts';
import { scoring } from './sections/scoring.ts';
import { setUp } from './sections/set-up.ts';
import { seven, turn } from './sections/turn.ts';
import { withStandardExamples } from './standard-examples/place.ts';
import { topicSection } from './topics.ts';
import { allSections } from './walk.ts';
import type { Voice } from './wording.ts';

const CHAPTERS: readonly ((book: BookContext) => Maybe<Section> | Maybe<Section>[])[] = [
  differences,
  parts,
  board,
  setUp,
  turn,
  seven,
  (book) => topicSection('trade', book),
  building,
  (book) => topicSection('ships', book),
  developmentCards,
  citiesAndKnights,
  (book) => (['knights-at-sea', 'gold', 'face-down'] as const).map((topic) => topicSection(topic, book)),
  tokens,
  terrains,
  scoring,
];

/**
 * Puts each example under the rule or the standard section that it names, and the rest in a section at the end.
 * One for a rule that this table does not play by is left out, as is one for other expansions, unless it only
 * lacks some and shows a rule of the scenario's own.
 */
function withExamples(chapters: readonly Section[], { t, w, figures }: BookContext): Maybe<Section>[] {
  const anchors = new Set(allSections(chapters).map(({ anchor }) => anchor));
  const optional = figures.expansions.filter((expansion) => figures.scenario.expansions?.[expansion] === 'optional');
  const homes = (figures.scenario.examples ?? []).map(({ rule = '', with: added = [] }) => {
    if (!added.every((expansion) => figures.expansions.includes(expansion))) return '';
    const key = w.ruleKey(rule);
    if (key) return ruleAnchor(key);
    if (!optional.every((expansion) => added.includes(expansion))) return '';
    return anchors.has(rule) ? rule : 'examples';
  });
  const examplesAt = (anchor: string): Block[] =>
    homes.flatMap((home, index) => (home === anchor ? { kind: 'example' as const, index } : []));
  const fill = (part: Section): Section => ({
    ...part,
    blocks: [...part.blocks, ...examplesAt(part.anchor)],
    sections: part.sections.map(fill),
  });
  const title = t(homes.some((home) => anchors.has(home)) ? 'examples.title' : 'examples.onlyTitle');
  return [...chapters.map(fill), section('examples', title, examplesAt('examples'))];
}

function backMatter(book: BookContext): Maybe<Section>[] {
  const { t, w, figures } = book;
  const { notes, authors = [], license } = figures.scenario;
  return [
    section('notes', t('notes.title'), paragraphs(w.text(notes), book.foreign(notes))),
    section('credits', t('credits.title'), [
      paragraph({ text: t('books.edition'), marks: ['editions'] }),
      authors.length > 0 && paragraph(t('credits.authors', { authors: w.list(authors) })),
      !!license && paragraph(t('credits.license', { license })),
    ]),
  ];
}

function target(book: BookContext): Passage {
  const { t, settings, figures } = book;
  return withChanges(
    { text: t('target', { points: settings.victoryPoints, players: figures.players }) },
    ENDINGS,
    book,
  );
}

/** The rules themselves, without examples or credits. */
export function writeChapters(book: BookContext): Section[] {
  return withRulings(present(CHAPTERS.flatMap((write) => write(book))), book);
}

export function writeRulebook(figures: Figures, voice: Voice): Rulebook {
  const book = new BookContext(figures, voice);
  const chapters = writeChapters(book);
  return {
    title: book.w.text(figures.scenario.title),
    summary: book.w.text(figures.scenario.summary),
    ...book.foreign(figures.scenario.summary, figures.scenario.title),
    target: target(book),
    tradeRates: figures.settings.tradeRates,
    sections: withStandardExamples(present([...withExamples(chapters, book), ...backMatter(book)]), figures),
  };
}
