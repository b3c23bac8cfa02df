/** What to take out of the box. */
import { harborPoolOf, numberCountsOf, type Region } from '../../../scenario-schema/format/layout.ts';
import {
  AWARDS,
  CARDS,
  COMMODITIES,
  HARBORS,
  NUMBERS,
  PIECES,
  PROGRESS_DECKS,
  RESOURCES,
  TRACKS,
} from '../../../scenario-schema/format/names.ts';
import { sumOf } from '../../../scenario-schema/read/region-totals.ts';
import { type Maybe, paragraph, present, section, tally } from '../blocks.ts';
import type { BoardHex, BookContext } from '../context.ts';
import type { Block, Cell, Section } from '../document.ts';
import { deckSize } from './building.ts';
import { tokenCounts } from './custom-parts.ts';

const KNIGHTLY_THINGS = ['eventDie', 'barbarians', 'metropolises', 'merchant', 'defenders', 'charts'] as const;

function totalOf(items: readonly { count: number }[]): number {
  return sumOf(items.map(({ count }) => count));
}

/** What the region deals, and what its hexes fix. */
function hexesAndNumbers(region: Region, hexes: readonly BoardHex[], book: BookContext): Maybe<Block>[] {
  const { t, w } = book;
  const dealtNumbers = numberCountsOf(region);
  const terrains = book.terrains.map(({ id }) => ({
    text: w.terms.terrain(id),
    figure: { terrain: id },
    count: (region.terrains?.[id] ?? 0) + hexes.filter((hex) => hex.terrain === id).length,
  }));
  const numbers = NUMBERS.map((number) => ({
    text: `${number}`,
    figure: { number },
    count: (dealtNumbers.get(number) ?? 0) + hexes.filter((hex) => hex.number === number).length,
  }));
  return [
    tally(t('parts.hexes', { count: totalOf(terrains) }), terrains),
    tally(t('parts.numbers', { count: totalOf(numbers) }), numbers),
  ];
}

function harbors({ t, w, figures: { layout } }: BookContext): Maybe<Block> {
  const placed = Object.values(layout.harbors ?? {});
  const all = placed.includes('random') ? [...placed, ...harborPoolOf(layout)] : placed;
  const items = HARBORS.map((harbor) => ({
    text: w.terms.harbor(harbor),
    figure: { harbor },
    count: all.filter((kind) => kind === harbor).length,
  }));
  return tally(t('parts.harbors', { count: totalOf(items) }), items);
}

type Counted = Cell & { count: number };

/** What Cities & Knights adds to each tally. */
function knightlyParts({
  w: { terms },
  settings,
  knightly,
}: BookContext): Record<'pieces' | 'bank' | 'decks', Counted[]> {
  if (!knightly) return { pieces: [], bank: [], decks: [] };
  const { knights, walls, commodities } = settings.citiesAndKnights;
  return {
    pieces: [
      { text: terms.piece('wall'), figure: { piece: 'wall' }, count: walls },
      ...[1, 2, 3].map((knight) => ({ text: terms.knight(knight), figure: { knight }, count: knights })),
    ],
    bank: COMMODITIES.map((good) => ({
      text: terms.resource(good),
      figure: { hand: { [good]: 1 } },
      count: commodities,
    })),
    decks: TRACKS.map((track) => ({
      text: terms.track(track),
      figure: { track },
      count: sumOf(Object.values(PROGRESS_DECKS[track])),
    })),
  };
}

function everythingElse(book: BookContext): Maybe<Block>[] {
  const { t, w, settings, figures } = book;
  const { terms } = w;
  const things = present([
    t('parts.dice', { dice: settings.dice }),
    settings.robber && t('parts.robber'),
    book.pirate && t('parts.pirate'),
    ...AWARDS.map((award) => settings[award].enabled && t('parts.award', { award: terms.award(award) })),
    ...KNIGHTLY_THINGS.map((thing) => book.knightly && t(`parts.${thing}`)),
  ]);
  const extra = knightlyParts(book);
  return [
    harbors(book),
    tally(
      t('parts.tokens'),
      [...tokenCounts(book)].map(([token, count]) => ({ text: terms.token(token), figure: { token }, count })),
    ),
    tally(t('parts.pieces', { players: figures.players }), [
      ...PIECES.filter((piece) => book.ships || piece !== 'ship').map((piece) => ({
        text: terms.piece(piece),
        figure: { piece },
        count: settings.pieces[piece],
      })),
      ...extra.pieces,
    ]),
    tally(t('parts.bank'), [
      ...RESOURCES.map((resource) => ({
        text: terms.resource(resource),
        figure: { hand: { [resource]: 1 } },
        count: settings.bank[resource],
      })),
      ...extra.bank,
    ]),
    tally(
      t('parts.deck', { count: deckSize(book) }),
      CARDS.map((card) => ({ text: terms.card(card), count: settings.deck[card] })),
    ),
    tally(t('parts.progress'), extra.decks),
    paragraph(t('parts.also', { things: w.list(things) })),
  ];
}

export function parts(book: BookContext): Maybe<Section> {
  const { t, w, figures } = book;
  const regions = Object.entries(figures.layout.regions ?? {});
  const hexesOf = (region?: string): BoardHex[] => book.hexes.filter((hex) => hex.region === region);
  const otherTitle = t(regions.length > 0 ? 'parts.otherHexes' : 'parts.allHexes');
  return section(
    'parts',
    t('parts.title'),
    [],
    [
      ...regions.map(([id, region]) => section(`parts.${id}`, w.area(id), hexesAndNumbers(region, hexesOf(id), book))),
      section('parts-hexes', otherTitle, hexesAndNumbers({}, hexesOf(), book)),
      section('parts-other', t('parts.rest'), everythingElse(book)),
    ],
  );
}
