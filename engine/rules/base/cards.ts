/** Development cards. */
import { ALL_CARDS, type AnyCard, CARDS, GOODS } from '../../../scenario-schema/format/names.ts';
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
import type { Replacer } from '../../core/ruleset.ts';
import type { Table } from '../../core/table.ts';
import { type Wait, wait } from '../../core/tasks.ts';
import { reassignAward } from './awards.ts';
import { canPay, held, passCards, pay } from './bank.ts';
import { canPlaceAny, oweFreePieces } from './building.ts';
import { PICK_CARDS } from './picks.ts';
import { oweRobbery } from './robber.ts';

const ROADS_AND_SHIPS = (1 << ROAD) | (1 << SHIP);

export function cardCell(table: Table, seat: number, card: number): number {
  return seat * table.rules.sizes.cardKinds + card;
}

export function cardsHeld(table: Table, seat: number, card: number): number {
  return table.cards[cardCell(table, seat, card)];
}

export function cardCountOf(table: Table, seat: number): number {
  let count = 0;
  for (let card = 0; card < table.rules.sizes.cardKinds; card++) count += cardsHeld(table, seat, card);
  return count;
}

export function cardNamesOf(table: Table, seat: number): AnyCard[] {
  return ALL_CARDS.slice(0, table.rules.sizes.cardKinds).flatMap((name, card) =>
    new Array<AnyCard>(cardsHeld(table, seat, card)).fill(name),
  );
}

/** Development or progress cards, whichever the game has. */
export function cardsInDecks(table: Table): number {
  return table.progressLeft.reduce((sum, left) => sum + left, table.deckSize);
}

/** The development deck: a window on the state, with its top last. */
export function developmentDeck(table: Table): Int32Array {
  return table.deck.subarray(0, table.deckSize);
}

/** Swaps a card of this kind up to `depth` below the top, from there or lower. Returns whether there was one. */
export function raiseCard(deck: Int32Array, card: number, depth = 0): boolean {
  const position = deck.length - 1 - depth;
  const index = position < 0 ? NONE : deck.lastIndexOf(card, position);
  if (index === NONE) return false;
  deck[index] = deck[position];
  deck[position] = card;
  return true;
}

export function drawCard(table: Table, seat: number, bought: boolean): void {
  const card = table.deck[--table.deckSize];
  table.cards[cardCell(table, seat, card)] += 1;
  table.newCards[cardCell(table, seat, card)] += 1;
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
    const missing = table.operand && !developmentDeck(table).includes(table.operand[0]);
    return refusePurchase(table, seat) ?? (missing ? 'impossibleOutcome' : null);
  },
  play(table, seat): void {
    pay(table, seat, DEVELOPMENT_CARD);
    if (table.operand) raiseCard(developmentDeck(table), table.operand[0]);
    drawCard(table, seat, true);
    table.rules.on.cardBought?.(table, seat);
  },
};

/** Each victim hands over its cards of one good, `most` at the most. */
export function monopolize(table: Table, seat: number, good: number, most: number, victims: readonly number[]): void {
  const before = held(table, seat, good);
  for (const victim of victims) passCards(table, victim, seat, good, Math.min(most, held(table, victim, good)));
  table.log?.push({ type: 'monopolized', seat, resource: GOODS[good], count: held(table, seat, good) - before });
}

/** `a`: 1 until the resource is named. */
export const NAME_MONOPOLY: Wait = wait({
  name: 'monopolize',
  pending: (_table, task) => task.a > 0,
  list(_table, _task, _seat, moves): void {
    for (let resource = 0; resource < RESOURCE_COUNT; resource++) moves.push(moveOf(MONOPOLIZE, resource));
  },
  refuse: (_table, _task, _seat, move) => (typeOf(move) === MONOPOLIZE ? null : 'otherDecision'),
  play(table, task, seat, move): void {
    task.a = 0;
    monopolize(table, seat, targetOf(move), Number.POSITIVE_INFINITY, table.seatsFrom(seat).slice(1));
  },
  describe: () => ({ kind: 'monopolize' }),
});

/** The overlays' hook for a development card, if any rule may replace it. */
export function replacerOf({ rules: { replace } }: Table, card: number): Replacer | undefined {
  if (card === KNIGHT) return replace.knightCard;
  if (card === ROAD_BUILDING) return replace.roadBuildingCard;
  return card === MONOPOLY ? replace.monopolyCard : replace.yearOfPlentyCard;
}

export function isRoadBuildingUseful(table: Table, seat: number): boolean {
  return (
    replacerOf(table, ROAD_BUILDING)?.(table, seat) !== undefined || canPlaceAny(table, seat, ROADS_AND_SHIPS, VIA_CARD)
  );
}

/** Does what a development card says, or what an overlay puts in its place. */
export function resolveCard(table: Table, seat: number, card: number): void {
  const replacement = replacerOf(table, card)?.(table, seat);
  if (replacement) table.tasks.push(replacement);
  else if (card === KNIGHT) oweRobbery(table, seat, VIA_CARD);
  else if (card === ROAD_BUILDING) oweFreePieces(table, seat, 2, ROADS_AND_SHIPS, VIA_CARD);
  else if (card === YEAR_OF_PLENTY) table.push(PICK_CARDS, seat, 2);
  else table.push(NAME_MONOPOLY, seat, 1);
}

function refusePlay(table: Table, seat: number, card: number): Refusal {
  if (card >= CARD_COUNT) return 'notInPlay';
  if (cardsHeld(table, seat, card) === 0) return 'cardNotHeld';
  if (card === VICTORY_POINT) return 'cardNotPlayable';
  if (table.cardPlayed) return 'oneCardPerTurn';
  if (cardsHeld(table, seat, card) === table.newCards[cardCell(table, seat, card)]) return 'cardTooNew';
  if (card === ROAD_BUILDING && !isRoadBuildingUseful(table, seat)) return 'nowhereToBuild';
  return table.rules.forbid.playCard?.(table, seat, card) ?? null;
}

export const PLAY: TurnMove = {
  type: PLAY_CARD,
  phase: 'any',
  list(table, seat, moves): void {
    if (table.cardPlayed) return;
    const { cards } = table;
    // Victory Point cards come last, and are never played.
    for (let card = 0, row = cardCell(table, seat, 0), end = VICTORY_POINT; card < end; card++) {
      if (cards[row + card] > 0 && refusePlay(table, seat, card) === null) moves.push(moveOf(PLAY_CARD, card));
    }
  },
  refuse: (table, seat, move) => refusePlay(table, seat, targetOf(move)),
  play(table, seat, move): void {
    const card = targetOf(move);
    table.cards[cardCell(table, seat, card)] -= 1;
    table.cardPlayed = true;
    table.log?.push({ type: 'cardPlayed', seat, card: CARDS[card] });
    if (card === KNIGHT) {
      table.army[seat] += 1;
      reassignAward(table, LARGEST_ARMY);
    }
    table.rules.on.cardPlayed?.(table, seat, card);
    resolveCard(table, seat, card);
  },
};
