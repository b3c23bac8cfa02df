/** The three decks of progress cards: drawing, the limit, and cards going back. */
import { ALL_CARDS, type AnyCard, PROGRESS_DECKS, TRACKS } from '../../../../scenario-schema/format/names.ts';
import { type Asker, question } from '../../../core/choices.ts';
import { PROGRESS_DECK_SIZE, SPECIAL_BUILDING } from '../../../core/ids.ts';
import type { Table } from '../../../core/table.ts';
import { type Step, step } from '../../../core/tasks.ts';
import { cardCell, cardCountOf, cardsHeld } from '../../base/cards.ts';
import { PASS_DICE } from '../../base/turn.ts';

/** By card: its deck, or -1 for a development card. */
export const TRACK_OF_CARD: readonly number[] = ALL_CARDS.map((card) =>
  TRACKS.findIndex((track) => card in PROGRESS_DECKS[track]),
);

const POINT_CARDS: readonly AnyCard[] = ['printer', 'constitution'];

export function isPointCard(card: number): boolean {
  return POINT_CARDS.includes(ALL_CARDS[card]);
}

export function shownCardsOf(table: Table, seat: number): AnyCard[] {
  return POINT_CARDS.filter((card) => table.shownCards[seat] & (1 << ALL_CARDS.indexOf(card)));
}

/** A window on the state, with its top last. */
export function deckOf(table: Table, track: number): Int32Array {
  return table.progressDecks.subarray(
    track * PROGRESS_DECK_SIZE,
    track * PROGRESS_DECK_SIZE + table.progressLeft[track],
  );
}

export function shuffleDecks(table: Table): void {
  for (const [track, name] of TRACKS.entries()) {
    const cards = Object.entries(PROGRESS_DECKS[name]).flatMap(([card, count]) =>
      new Array<number>(count).fill(ALL_CARDS.indexOf(card as AnyCard)),
    );
    table.chance.shuffle(cards);
    table.progressDecks.set(cards, track * PROGRESS_DECK_SIZE);
    table.progressLeft[track] = cards.length;
  }
}

/** From the seat's hand to the bottom of its deck. */
export function returnCard(table: Table, seat: number, card: number): void {
  table.cards[cardCell(table, seat, card)] -= 1;
  table.progressLeft[TRACK_OF_CARD[card]] += 1;
  deckOf(table, TRACK_OF_CARD[card]).copyWithin(1, 0)[0] = card;
}

/** The kinds of card that the seat holds. */
export function kindsHeld(table: Table, seat: number): number[] {
  return [...ALL_CARDS.keys()].filter((card) => cardsHeld(table, seat, card) > 0);
}

/** Asks until the seat is within the limit. */
export const DISCARD_PROGRESS: Asker = question({
  name: 'discardProgress',
  type: 'card',
  candidates: (table, { seat }) =>
    cardCountOf(table, seat) > table.rules.settings.citiesAndKnights.progressLimit ? kindsHeld(table, seat) : [],
  answer(table, { seat }, card): void {
    returnCard(table, seat, card);
    table.log?.push({ type: 'cardDiscarded', seat, track: TRACKS[TRACK_OF_CARD[card]], card: ALL_CARDS[card] });
    DISCARD_PROGRESS.ask(table, seat);
  },
});

/** Gives the seat the top card of a deck that has one. A card that is worth a point is laid face up. */
export function takeTopCard(table: Table, seat: number, track: number): number {
  const card = table.progressDecks[track * PROGRESS_DECK_SIZE + --table.progressLeft[track]];
  if (isPointCard(card)) table.shownCards[seat] |= 1 << card;
  else table.cards[cardCell(table, seat, card)] += 1;
  return card;
}

/** Whoever can still play cards this turn has until its end to come within the limit. */
function mayStillPlay(table: Table, seat: number): boolean {
  if (seat !== table.turn || table.turnNumber === 0 || table.phase === SPECIAL_BUILDING) return false;
  return !table.tasks.some(({ rule }) => rule === PASS_DICE);
}

function drawProgress(table: Table, seat: number, track: number): void {
  if (table.progressLeft[track] === 0) return;
  const card = takeTopCard(table, seat, track);
  table.log?.push({ type: 'cardDrawn', seat, bought: false, track: TRACKS[track], card: ALL_CARDS[card] });
  if (isPointCard(card)) table.log?.push({ type: 'cardShown', seat, card: ALL_CARDS[card] });
  if (!mayStillPlay(table, seat)) DISCARD_PROGRESS.ask(table, seat);
}

/** `a`: the track. */
export const DRAW_PROGRESS: Step = step('drawProgress', (table, { seat, a: track }) =>
  drawProgress(table, seat, track),
);

export const DRAW_ANY: Asker = question({
  name: 'progressDeck',
  type: 'track',
  candidates: (table) => [...TRACKS.keys()].filter((track) => table.progressLeft[track] > 0),
  answer: (table, { seat }, track) => drawProgress(table, seat, track),
});
