/** The books of the boxes. Each has only what its box adds to the base game. */
import type { Layout } from '../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { layoutView } from '../../picture/layout-view.ts';
import { figuresOf, type Setup } from '../../setup/figures.ts';
import { bullets, type Maybe, paragraph, present, section, table } from '../blocks.ts';
import { BookContext } from '../context.ts';
import type { Block, Handbook, Section } from '../document.ts';
import { bookReference } from '../references.ts';
import { STANDARD_RULES } from '../rules/index.ts';
import { building, costTable } from '../sections/building.ts';
import { citiesAndKnights } from '../sections/cities-and-knights.ts';
import { pointsTable } from '../sections/scoring.ts';
import { supplySteps } from '../sections/set-up.ts';
import { betweenTurns } from '../sections/turn.ts';
import { withExamplesOfBook } from '../standard-examples/place.ts';
import { passageOf, topicLists, topicSection } from '../topics.ts';
import type { MessageKey, Voice } from '../wording.ts';
import { boxContents } from './box-contents.ts';
import { BEGINNERS_BOARD, KNIGHTLY_FIRST_BOARD, LARGE_FIRST_BOARD } from './first-boards.ts';
import { glossarySections } from './glossary.ts';
import type { BookId, StandardBookId } from './ids.ts';
import { STANDARD_SCENARIO } from './scenario.ts';

/** The same book at another table. */
function withSetup({ figures, voice, only }: BookContext, setup: Setup): BookContext {
  return new BookContext(figuresOf(STANDARD_SCENARIO, { ...figures.setup, ...setup }), voice, only);
}

function pointer(label: MessageKey, id: BookId, book: BookContext): Block {
  return paragraph({ text: '', changes: [{ label: book.t(label), rules: [bookReference(id, book)] }] });
}

function about(book: BookContext): Maybe<Section> {
  return section('about', book.t('books.about'), [
    pointer('books.onlyAdditions', 'base', book),
    book.only !== 'five-six-players' && pointer('books.largeTable', 'five-six-players', book),
    paragraph({ text: book.t('books.edition'), marks: ['editions'] }),
  ]);
}

function picture(layout: Layout, label: string): Block {
  return { kind: 'board', label, view: layoutView({ ...STANDARD_SCENARIO, layouts: [layout] }, 0) };
}

function firstBoard(anchor: string, layout: Layout, { t }: BookContext): Maybe<Section> {
  const title = t('books.firstBoard');
  return section(anchor, title, [
    picture(layout, title),
    paragraph({ text: t('books.firstBoardText'), marks: ['unconfirmed'] }),
  ]);
}

function firstGame(book: BookContext): Maybe<Section>[] {
  const { t, w } = book;
  const title = t('topics.beginner-board');
  const hands = table(
    [t('books.player'), t('books.startingCards')],
    (BEGINNERS_BOARD.pieces ?? []).map(({ hand = {} }, seat) => [
      w.terms.seat(seat),
      { text: w.terms.hand(hand), figure: { hand } },
    ]),
  );
  return [
    section('goal', t('topics.goal'), [paragraph(passageOf('aim', book)), pointer('books.thenPlay', 'base', book)]),
    section('beginner-board', title, [picture(BEGINNERS_BOARD, title), ...topicLists('beginner-board', book), hands]),
    topicSection('variable-board', book),
    boxContents('base', book),
  ];
}

function largeTable(book: BookContext): Maybe<Section>[] {
  const combined = STANDARD_RULES.filter(
    (rule) => rule.book === book.only && rule.needs.some((need) => need === 'ships' || need === 'knightly'),
  );
  return [
    about(book),
    topicSection('large-island', book, [], [firstBoard('large-first-board', LARGE_FIRST_BOARD, book)]),
    betweenTurns(book),
    betweenTurns(withSetup(book, { options: { betweenTurns: 'pairedPlayers' } }), 'paired-players'),
    section('large-expansions', book.t('books.withExpansions'), [
      bullets(combined.map(({ id }) => passageOf(id, book))),
    ]),
    section(
      'boxes',
      book.t('books.box'),
      [],
      [
        boxContents('baseLarge', book),
        boxContents('seafarersLarge', book),
        boxContents('knightsLarge', withSetup(book, { with: ['cities-and-knights'] })),
      ],
    ),
  ];
}

function seafarers(book: BookContext): Maybe<Section>[] {
  const later = ['pirate', 'gold', 'longest-route', 'islands', 'face-down'] as const;
  return [
    about(book),
    topicSection('sea-maps', book),
    topicSection('set-up', book),
    topicSection('ships', book, [costTable(book)]),
    ...later.map((topic) => topicSection(topic, book)),
    boxContents('seafarers', book, paragraph({ text: book.t('books.olderSeafarers'), marks: ['editions'] })),
  ];
}

function knights(book: BookContext): Maybe<Section>[] {
  const board = firstBoard('knights-first-board', KNIGHTLY_FIRST_BOARD, book);
  return [
    about(book),
    topicSection('set-up', book, [bullets(supplySteps(book))], [board]),
    ...(['turn', 'production'] as const).map((topic) => topicSection(topic, book)),
    topicSection('seven', book, [bullets([passageOf('discard', book)])]),
    topicSection('trade', book),
    building(book),
    ...citiesAndKnights(book),
    section('scoring', book.t('scoring.title'), [pointsTable(book), paragraph(passageOf('win', book))]),
    topicSection('knights-at-sea', withSetup(book, { with: ['seafarers', 'cities-and-knights'] })),
    boxContents('knights', book),
  ];
}

type Writer = (book: BookContext, scenarios: readonly Scenario[]) => Maybe<Section>[];

const BOOKS: Record<StandardBookId, readonly [Setup, Writer]> = {
  'first-game': [{ players: 4 }, firstGame],
  'five-six-players': [{ players: 6 }, largeTable],
  seafarers: [{ players: 4, with: ['seafarers'] }, seafarers],
  'cities-and-knights': [{ players: 4, with: ['cities-and-knights'] }, knights],
  glossary: [{ players: 4 }, glossarySections],
};

/** It has one edition. The voice is that of `STANDARD_SCENARIO`. The glossary names the `scenarios`. */
export function writeStandardBook(id: StandardBookId, voice: Voice, scenarios: readonly Scenario[] = []): Handbook {
  const [setup, write] = BOOKS[id];
  const figures = figuresOf(STANDARD_SCENARIO, setup);
  const context = new BookContext(figures, voice, id);
  const book = {
    title: context.t(`books.${id}.title`),
    summary: context.t(`books.${id}.summary`),
    tradeRates: figures.settings.tradeRates,
    sections: present(write(context, scenarios)),
  };
  return withExamplesOfBook({ players: figures.players, with: [], book }, id, voice);
}
