/** Playing a progress card. Any number may be played in a turn, even those just drawn. */
import { ALL_CARDS, type AnyCard } from '../../../../scenario-schema/format/names.ts';
import type { Asker } from '../../../core/choices.ts';
import { ALL_CARD_COUNT } from '../../../core/ids.ts';
import type { TurnMove } from '../../../core/modules.ts';
import { moveOf, PLAY_CARD, targetOf } from '../../../core/moves.ts';
import type { Refusal } from '../../../core/reasons.ts';
import type { Table } from '../../../core/table.ts';
import { cardCell, cardsHeld } from '../../base/cards.ts';
import type { CardRule } from './card.ts';
import { returnCard } from './decks.ts';
import { POLITICS_CARDS } from './politics.ts';
import { SCIENCE_CARDS } from './science.ts';
import { TRADE_CARDS } from './trade.ts';

const BY_NAME: Readonly<Partial<Record<AnyCard, CardRule>>> = { ...SCIENCE_CARDS, ...TRADE_CARDS, ...POLITICS_CARDS };
const RULES = ALL_CARDS.map((name) => BY_NAME[name]);

export const CARD_QUESTIONS: readonly Asker[] = RULES.flatMap((rule) => rule?.asks ?? []);

function refusePlay(table: Table, seat: number, card: number): Refusal {
  const name = ALL_CARDS[card];
  if (cardsHeld(table, seat, card) === 0) return 'cardNotHeld';
  if (table.rolled === (name === 'alchemist')) return table.rolled ? 'alreadyRolled' : 'rollFirst';
  if (name === 'bishop' && table.banditsWait) return 'beforeFirstAttack';
  if (!RULES[card]?.useful(table, seat)) return 'noEffect';
  return table.rules.forbid.playCard?.(table, seat, card) ?? null;
}

export const PLAY_PROGRESS: TurnMove = {
  type: PLAY_CARD,
  phase: 'any',
  list(table, seat, moves): void {
    const { cards } = table;
    for (let card = 0, row = cardCell(table, seat, 0); card < ALL_CARD_COUNT; card++)
      if (cards[row + card] > 0 && refusePlay(table, seat, card) === null) moves.push(moveOf(PLAY_CARD, card));
  },
  refuse: (table, seat, move) => refusePlay(table, seat, targetOf(move)),
  play(table, seat, move): void {
    const card = targetOf(move);
    returnCard(table, seat, card);
    table.log?.push({ type: 'cardPlayed', seat, card: ALL_CARDS[card] });
    table.rules.on.cardPlayed?.(table, seat, card);
    RULES[card]?.play(table, seat);
  },
};
