/** Points, awards and the end of the game. */
import { AWARDS } from '../../../scenario-schema/format/names.ts';
import { CITY_POINTS, METROPOLIS_POINTS, SETTLEMENT_POINTS } from '../../rules/fixed-figures.ts';
import { type Maybe, paragraph, section, table } from '../blocks.ts';
import { withChanges } from '../changes.ts';
import type { BookContext } from '../context.ts';
import type { Block, Section } from '../document.ts';
import { topicSection } from '../topics.ts';

function knightlyRows({ t, w }: BookContext): string[][] {
  return [
    [t('scoring.metropolis'), `${METROPOLIS_POINTS}`],
    [t('scoring.defender'), '1'],
    ...(['printer', 'constitution'] as const).map((card) => [t('scoring.card', { card: w.terms.card(card) }), '1']),
    [t('scoring.merchant'), '1'],
  ];
}

export function pointsTable(book: BookContext): Maybe<Block> {
  const { t, w, settings } = book;
  return table(
    [t('scoring.source'), t('scoring.points')],
    [
      [{ text: w.terms.piece('settlement'), figure: { piece: 'settlement' } }, `${SETTLEMENT_POINTS}`],
      [{ text: w.terms.piece('city'), figure: { piece: 'city' } }, `${CITY_POINTS}`],
      ...AWARDS.map((award) => settings[award].enabled && [w.terms.award(award), `${settings[award].points}`]),
      ...(book.knightly ? knightlyRows(book) : []),
      settings.deck.victoryPoint > 0 && [t('scoring.card', { card: w.terms.card('victoryPoint') }), '1'],
    ],
  );
}

export function scoring(book: BookContext): Maybe<Section> {
  const more = withChanges({ text: book.t('scoring.more') }, { adjust: ['points', 'buildingPoints'] }, book);
  return section(
    'scoring',
    book.t('scoring.title'),
    [pointsTable(book), more.changes && paragraph(more)],
    (['longest-route', 'largest-army', 'winning'] as const).map((topic) => topicSection(topic, book)),
  );
}
