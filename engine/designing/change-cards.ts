/** Changes by hand to what a seat holds. Every card comes from the bank or a deck, and goes back there. */
import type { ChangeOf } from '../../scenario-schema/format/change.ts';
import { ALL_CARDS, GOODS } from '../../scenario-schema/format/names.ts';
import { NONE } from '../board/grid.ts';
import { CARD_COUNT, KNIGHT } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { held, returnToBank, takeFromBank } from '../rules/base/bank.ts';
import { cardCell, cardsHeld, developmentDeck, raiseCard } from '../rules/base/cards.ts';
import {
  deckOf,
  isPointCard,
  returnCard,
  TRACK_OF_CARD,
  takeTopCard,
} from '../rules/cities-and-knights/progress/decks.ts';
import { demand } from './change-fault.ts';

export function setHand(table: Table, { seat, cards }: ChangeOf<'hand'>): void {
  for (const [good, name] of GOODS.entries()) {
    const more = (cards[name] ?? held(table, seat, good)) - held(table, seat, good);
    demand(good < table.goods || more === 0, 'notInPlay');
    if (more < 0) returnToBank(table, seat, good, -more);
    else demand(takeFromBank(table, seat, good, more) === more, 'bankLacks');
  }
}

/** Takes cards of one kind out of the development deck, or lays them beneath it when `count` is negative. */
function takeFromDeck(table: Table, card: number, count: number): void {
  for (let taken = 0; taken < count; taken++) {
    demand(raiseCard(developmentDeck(table), card), 'deckLacks');
    table.deckSize -= 1;
  }
  for (let taken = 0; taken > count; taken--) {
    table.deckSize += 1;
    developmentDeck(table).copyWithin(1, 0)[0] = card;
  }
}

function setDevelopmentCards(table: Table, seat: number, card: number, count: number): void {
  demand(card < CARD_COUNT, 'notInPlay');
  const cell = cardCell(table, seat, card);
  takeFromDeck(table, card, count - table.cards[cell]);
  table.cards[cell] = count;
  table.newCards[cell] = Math.min(table.newCards[cell], count);
}

function setProgressCards(table: Table, seat: number, card: number, count: number): void {
  const track = TRACK_OF_CARD[card];
  demand(track !== NONE, 'notInPlay');
  // A card that lies face up for its point is counted as one in the hand.
  if (isPointCard(card) && table.shownCards[seat] & (1 << card)) {
    if (count === 1) return;
    table.shownCards[seat] &= ~(1 << card);
    table.cards[cardCell(table, seat, card)] = 1;
    demand(count === 0, 'deckLacks');
  }
  const more = count - cardsHeld(table, seat, card);
  for (let taken = 0; taken < more; taken++) {
    demand(raiseCard(deckOf(table, track), card), 'deckLacks');
    takeTopCard(table, seat, track);
  }
  for (let taken = 0; taken > more; taken--) returnCard(table, seat, card);
}

export function setCards(table: Table, { seat, card, count }: ChangeOf<'cards'>): void {
  (table.rules.sizes.knightly ? setProgressCards : setDevelopmentCards)(table, seat, ALL_CARDS.indexOf(card), count);
}

export function setArmy(table: Table, { seat, count }: ChangeOf<'army'>): void {
  demand(!table.rules.sizes.knightly, 'notInPlay');
  takeFromDeck(table, KNIGHT, count - table.army[seat]);
  table.army[seat] = count;
}
