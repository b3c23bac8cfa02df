/** Points, awards and the end of the game. */
import { AWARDS } from '../../../scenario-schema/format/names.ts';
import { type Maybe, paragraph, section, table } from '../blocks.ts';
import type { BookContext, Hooks } from '../context.ts';
import type { Section } from '../document.ts';
import { isEnding } from '../rule-reach.ts';

/** The rules that give another way to win or to end. */
export const ENDINGS: Hooks = { also: isEnding };

export function scoring(book: BookContext): Maybe<Section> {
  const { t, w, settings, ships } = book;
  const { longestRoute, largestArmy } = settings;
  const more = book.standard({ text: t('scoring.more') }, { adjust: ['points', 'buildingPoints'] });
  const route = { text: t('scoring.longestRoute', { minimum: longestRoute.minimum, ships }) };
  return section(
    'scoring',
    t('scoring.title'),
    [
      table(
        [t('scoring.source'), t('scoring.points')],
        [
          [{ text: w.terms.piece('settlement'), figure: { piece: 'settlement' } }, '1'],
          [{ text: w.terms.piece('city'), figure: { piece: 'city' } }, '2'],
          ...AWARDS.map((award) => settings[award].enabled && [w.terms.award(award), `${settings[award].points}`]),
          ...(book.knightly
            ? [
                [t('scoring.metropolis'), '2'],
                [t('scoring.defender'), '1'],
                ...(['printer', 'constitution'] as const).map((card) => [
                  t('scoring.card', { card: w.terms.card(card) }),
                  '1',
                ]),
                [t('scoring.merchant'), '1'],
              ]
            : []),
          settings.deck.victoryPoint > 0 && [t('scoring.card', { card: w.terms.card('victoryPoint') }), '1'],
        ],
      ),
      more.changes && paragraph(more),
    ],
    [
      longestRoute.enabled &&
        section('longest-route', w.terms.award('longestRoute'), [
          paragraph(book.standard(route, { adjust: ['routeCounts'] })),
          paragraph(t('scoring.routeTie', { minimum: longestRoute.minimum })),
        ]),
      largestArmy.enabled &&
        section('largest-army', w.terms.award('largestArmy'), [
          paragraph(t('scoring.largestArmy', { minimum: largestArmy.minimum })),
        ]),
      section('winning', t('scoring.winTitle'), [
        paragraph(book.standard({ text: t('scoring.win', { points: settings.victoryPoints }) }, ENDINGS)),
      ]),
    ],
  );
}
