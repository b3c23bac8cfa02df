/** The rules for one scenario at one table, as a document. */
import type { Figures } from '../setup/figures.ts';
import { type Maybe, paragraph, paragraphs, present, section } from './blocks.ts';
import { BookContext, ruleAnchor } from './context.ts';
import type { Block, Passage, Rulebook, Section } from './document.ts';
import { board } from './sections/board.ts';
import { building, developmentCards, trade } from './sections/building.ts';
import { citiesAndKnights } from './sections/cities-and-knights.ts';
import { terrains, tokens } from './sections/custom-parts.ts';
import { differences } from './sections/differences.ts';
import { parts } from './sections/parts.ts';
import { ENDINGS, scoring } from './sections/scoring.ts';
import { faceDownHexes, gold, ships } from './sections/seafaring.ts';
import { setUp } from './sections/set-up.ts';
import { seven, turn } from './sections/turn.ts';
import type { Voice } from './wording.ts';

const CHAPTERS: readonly ((book: BookContext) => Maybe<Section> | Maybe<Section>[])[] = [
  differences,
  parts,
  board,
  setUp,
  turn,
  seven,
  trade,
  building,
  developmentCards,
  citiesAndKnights,
  ships,
  gold,
  faceDownHexes,
  tokens,
  terrains,
  scoring,
];

export function allSections(sections: readonly Section[]): Section[] {
  return sections.flatMap((part) => [part, ...allSections(part.sections)]);
}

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

function backMatter({ t, w, figures }: BookContext): Maybe<Section>[] {
  const { notes, authors = [], license } = figures.scenario;
  return [
    section('notes', t('notes.title'), paragraphs(w.text(notes))),
    section('credits', t('credits.title'), [
      authors.length > 0 && paragraph(t('credits.authors', { authors: w.list(authors) })),
      !!license && paragraph(t('credits.license', { license })),
    ]),
  ];
}

function target(book: BookContext): Passage {
  const { t, settings, figures } = book;
  return book.standard({ text: t('target', { points: settings.victoryPoints, players: figures.players }) }, ENDINGS);
}

export function writeRulebook(figures: Figures, voice: Voice): Rulebook {
  const book = new BookContext(figures, voice);
  const chapters = present(CHAPTERS.flatMap((write) => write(book)));
  return {
    title: book.w.text(figures.scenario.title),
    summary: book.w.text(figures.scenario.summary),
    target: target(book),
    tradeRates: figures.settings.tradeRates,
    sections: present([...withExamples(chapters, book), ...backMatter(book)]),
  };
}
