/** Points, awards and the end of the game. */
import { AWARDS } from '../../../scenario-schema/format/names.ts';
import type { QuantityName } from '../../../scenario-schema/language/triggers.ts';
import { CITY_POINTS, METROPOLIS_POINTS, SETTLEMENT_POINTS } from '../../rules/fixed-figures.ts';
import { bullets, type Maybe, paragraph, section, table } from '../blocks.ts';
import { referenceTo, withChanges } from '../changes.ts';
import type { BookContext } from '../context.ts';
import type { Block, Passage, Section } from '../document.ts';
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

const SCORES: readonly QuantityName[] = ['points', 'buildingPoints'];

/** Said again in full, since whoever adds up a score should not have to leave the section. */
function ownScoring(book: BookContext): Maybe<Passage>[] {
  return book.rules.map((own) => {
    if (!('adjust' in own.rule && SCORES.includes(own.rule.adjust))) return false;
    const text = book.w.ruleText(own.key);
    return text !== '' && { lead: referenceTo(own, book).title, text, ...book.foreign(own.rule.text) };
  });
}

export function scoring(book: BookContext): Maybe<Section> {
  const more = withChanges({ text: book.t('scoring.more') }, { adjust: SCORES }, book);
  return section(
    'scoring',
    book.t('scoring.title'),
    [pointsTable(book), more.changes && paragraph(more), bullets(ownScoring(book))],
    (['winning', 'longest-route', 'largest-army'] as const).map((topic) => topicSection(topic, book)),
  );
}
