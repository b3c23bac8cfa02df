/** What things cost, and where they go. */
import type { Hand } from '../../../scenario-schema/format/basics.ts';
import { PIECES } from '../../../scenario-schema/format/names.ts';
import { type Maybe, paragraph, table } from '../blocks.ts';
import { withChanges } from '../changes.ts';
import type { BookContext } from '../context.ts';
import type { Block, Cell, Section } from '../document.ts';
import type { BookId } from '../standard/ids.ts';
import { topicSection } from '../topics.ts';

type Row = readonly [home: BookId, item: Cell, cost: Hand, limit: string];

export function priceOf(cost: Hand, { t, w }: BookContext): string {
  return Object.values(cost).some((count) => count > 0) ? w.terms.hand(cost) : t('building.free');
}

function knightlyRows({ t, w, settings }: BookContext): Row[] {
  const { costs, walls, knights } = settings.citiesAndKnights;
  const home = 'cities-and-knights';
  return [
    [home, { text: w.terms.piece('wall'), figure: { piece: 'wall' } }, costs.wall, `${walls}`],
    [
      home,
      { text: w.terms.piece('knight'), figure: { knight: 1 } },
      costs.knight,
      t('building.ofEach', { count: knights }),
    ],
    [home, { text: w.terms.piece('activation') }, costs.activation, t('building.noLimit')],
    [home, { text: w.terms.piece('promotion') }, costs.promotion, t('building.noLimit')],
  ];
}

export function costTable(book: BookContext): Maybe<Block> {
  const { t, w, settings, deckSize } = book;
  const rows = PIECES.filter((piece) => book.ships || piece !== 'ship').map(
    (piece): Row => [
      piece === 'ship' ? 'seafarers' : 'base',
      { text: w.terms.piece(piece), figure: { piece } },
      settings.costs[piece],
      `${settings.pieces[piece]}`,
    ],
  );
  if (deckSize > 0) rows.push(['base', { text: w.terms.piece('card') }, settings.costs.card, `${deckSize}`]);
  if (book.knightly) rows.push(...knightlyRows(book));
  return table(
    [t('building.item'), t('building.cost'), t('building.limit')],
    rows.map(
      ([home, item, hand, limit]) =>
        (book.only ?? home) === home && [item, { text: priceOf(hand, book), figure: { hand } }, limit],
    ),
  );
}

export function building(book: BookContext): Maybe<Section> {
  const costs = withChanges({ text: '' }, { adjust: ['cost'] }, book);
  return topicSection('building', book, [costTable(book), costs.changes && paragraph(costs)]);
}
