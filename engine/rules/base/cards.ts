/** Development cards. */
import { CARDS, RESOURCES } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import {
  CARD_COUNT,
  DEVELOPMENT_CARD,
  KNIGHT,
  LARGEST_ARMY,
  MONOPOLY,
  RESOURCE_COUNT,
  ROAD,
  ROAD_BUILDING,
  SHIP,
  VIA_CARD,
  VICTORY_POINT,
  YEAR_OF_PLENTY,
} from '../../core/ids.ts';
import type { TurnMove } from '../../core/modules.ts';
import { BUY_CARD, MONOPOLIZE, moveOf, PLAY_CARD, targetOf, typeOf } from '../../core/moves.ts';
import type { Refusal } from '../../core/reasons.ts';
import type { Table } from '../../core/table.ts';
import { type Task, type Wait, wait } from '../../core/tasks.ts';
import { reassignAward } from './awards.ts';
import { canPay, held, PICK_CARDS, passCards, pay } from './bank.ts';
import { canPlaceAny, oweFreePieces } from './building.ts';
import { oweRobbery } from './robber.ts';

const ROADS_AND_SHIPS = (1 << ROAD) | (1 << SHIP);

export function cardsHeld(table: Table, seat: number, card: number): number {
  return table.cards[seat * CARD_COUNT + card];
}

export function cardCountOf(table: Table, seat: number): number {
  let count = 0;
  for (let card = 0; card < CARD_COUNT; card++) count += cardsHeld(table, seat, card);
  return count;
}

/** Swaps a card of this kind to `position`, from at or below it. Returns whether there was one. */
export function raiseCard(table: Table, card: number, position: number = table.deckSize - 1): boolean {
  const index = position < 0 ? NONE : table.deck.lastIndexOf(card, position);
  if (index === NONE) return false;
  table.deck[index] = table.deck[position];
  table.deck[position] = card;
  return true;
}

export function drawCard(table: Table, seat: number, bought: boolean): void {
  const card = table.deck[--table.deckSize];
  table.cards[seat * CARD_COUNT + card] += 1;
  table.newCards[seat * CARD_COUNT + card] += 1;
  table.cardDrawn = true;
  table.log?.push({ type: 'cardDrawn', seat, bought, card: CARDS[card] });
}

function refusePurchase(table: Table, seat: number): Refusal {
  if (table.deckSize === 0) return 'deckEmpty';
  if (!canPay(table, seat, DEVELOPMENT_CARD)) return 'cannotPay';
  return table.rules.forbid.buyCard?.(table, seat) ?? null;
}

export const BUY: TurnMove = {
  type: BUY_CARD,
  phase: 'main',
  inSpecialBuilding: true,
  list(table, seat, moves): void {
    if (refusePurchase(table, seat) === null) moves.push(moveOf(BUY_CARD));
  },
  refuse(table, seat) {
    const missing = table.operand && !table.deck.subarray(0, table.deckSize).includes(table.operand[0]);
    return refusePurchase(table, seat) ?? (missing ? 'impossibleOutcome' : null);
  },
  play(table, seat): void {
    pay(table, seat, DEVELOPMENT_CARD);
    if (table.operand) raiseCard(table, table.operand[0]);
    drawCard(table, seat, true);
    table.rules.on.cardBought?.(table, seat);
  },
};

/** `a`: 1 until the resource is named. */
export const NAME_MONOPOLY: Wait = wait({
  name: 'monopolize',
  pending: (_table, task) => task.a > 0,
  list(_table, _task, _seat, moves): void {
    for (let resource = 0; resource < RESOURCE_COUNT; resource++) moves.push(moveOf(MONOPOLIZE, resource));
  },
  refuse: (_table, _task, _seat, move) => (typeOf(move) === MONOPOLIZE ? null : 'otherDecision'),
  play(table, task, seat, move): void {
    const resource = targetOf(move);
    const before = held(table, seat, resource);
    task.a = 0;
    for (let other = 0; other < table.seats; other++) {
      if (other !== seat) passCards(table, other, seat, resource, held(table, other, resource));
    }
    table.log?.push({
      type: 'monopolized',
      seat,
      resource: RESOURCES[resource],
      count: held(table, seat, resource) - before,
    });
  },
  describe: () => ({ kind: 'monopolize' }),
});

function replacementFor(table: Table, seat: number, card: number): Task | undefined {
  const { replace } = table.rules;
  if (card === KNIGHT) return replace.knightCard?.(table, seat);
  if (card === ROAD_BUILDING) return replace.roadBuildingCard?.(table, seat);
  return (card === MONOPOLY ? replace.monopolyCard : replace.yearOfPlentyCard)?.(table, seat);
}

function refusePlay(table: Table, seat: number, card: number): Refusal {
  if (cardsHeld(table, seat, card) === 0) return 'cardNotHeld';
  if (card === VICTORY_POINT) return 'cardNotPlayable';
  if (table.cardPlayed) return 'oneCardPerTurn';
  if (cardsHeld(table, seat, card) === table.newCards[seat * CARD_COUNT + card]) return 'cardTooNew';
  if (
    card === ROAD_BUILDING &&
    !replacementFor(table, seat, card) &&
    !canPlaceAny(table, seat, ROADS_AND_SHIPS, VIA_CARD)
  ) {
    return 'nowhereToBuild';
  }
  return table.rules.forbid.playCard?.(table, seat, card) ?? null;
}

export const PLAY: TurnMove = {
  type: PLAY_CARD,
  phase: 'any',
  list(table, seat, moves): void {
    for (let card = 0; card < CARD_COUNT; card++)
      if (refusePlay(table, seat, card) === null) moves.push(moveOf(PLAY_CARD, card));
  },
  refuse: (table, seat, move) => refusePlay(table, seat, targetOf(move)),
  play(table, seat, move): void {
    const card = targetOf(move);
    table.cards[seat * CARD_COUNT + card] -= 1;
    table.cardPlayed = true;
    table.log?.push({ type: 'cardPlayed', seat, card: CARDS[card] });
    if (card === KNIGHT) {
      table.army[seat] += 1;
      reassignAward(table, LARGEST_ARMY);
    }
    table.rules.on.cardPlayed?.(table, seat, card);
    const replacement = replacementFor(table, seat, card);
    if (replacement) table.tasks.push(replacement);
    else if (card === KNIGHT) oweRobbery(table, seat, VIA_CARD);
    else if (card === ROAD_BUILDING) oweFreePieces(table, seat, 2, ROADS_AND_SHIPS, VIA_CARD);
    else if (card === YEAR_OF_PLENTY) table.push(PICK_CARDS, seat, 2);
    else table.push(NAME_MONOPOLY, seat, 1);
  },
};
