/**
 * A copy of a game in which everything that one seat cannot know is drawn afresh. Each draw starts from a sorted pool
 * of what is publicly unaccounted for, so the copy does not depend on the truth that it replaces.
 */

import { TRACKS } from '../../scenario-schema/format/names.ts';
import { FACE_DOWN, type RegionPlan } from '../board/deal-plan.ts';
import { NONE } from '../board/grid.ts';
import type { Random } from '../board/random.ts';
import { ALL_CARD_COUNT, CARD_COUNT, GOOD_COUNT, RESOURCE_COUNT } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import type { Decision } from '../game/view-types.ts';
import { knowsFace } from '../overlay/tokens.ts';
import { developmentDeck } from '../rules/base/cards.ts';
import { deckOf, isPointCard, TRACK_OF_CARD } from '../rules/cities-and-knights/progress/decks.ts';
import { Bag } from './bag.ts';

/** One sort of card: a run of columns in rows that hold it by seat. Any other kinds in that run are not in the game. */
interface Sort {
  readonly first: number;
  readonly end: number;
}

const GOODS: Sort = { first: 0, end: GOOD_COUNT };
const RESOURCES: Sort = { first: 0, end: RESOURCE_COUNT };
const DEVELOPMENT_CARDS: Sort = { first: 0, end: CARD_COUNT };
const PROGRESS_CARDS = TRACKS.map(
  (_, track): Sort => ({ first: TRACK_OF_CARD.indexOf(track), end: TRACK_OF_CARD.lastIndexOf(track) + 1 }),
);
/** By card: whether it is shown as soon as it is drawn, so that no hand holds it. */
const STAYS_IN_DECK = TRACK_OF_CARD.map((_, card) => isPointCard(card));
/** Only so many cards at the top of a deck are drawn at random, since a trial seldom gets further. The rest stay sorted. */
const CARDS_MIXED = 4;
const NO_DECK = new Int32Array(0);

const pool = new Int32Array(ALL_CARD_COUNT);

/** Gathers the cards of the seats that have no bit in `known`, and those of the deck, and deals each as many again. */
function redeal(table: Table, rows: Int32Array, sort: Sort, deck: Int32Array, known: number, random: Random): void {
  const { first, end } = sort;
  const width = rows.length / table.seats;
  let left = 0;
  for (let other = 0; other < table.seats; other++) {
    if (known & (1 << other)) continue;
    for (let kind = first; kind < end; kind++) {
      pool[kind] += rows[other * width + kind];
      left += rows[other * width + kind];
    }
  }
  let staying = 0;
  for (let index = 0; index < deck.length; index++) {
    const card = deck[index];
    if (STAYS_IN_DECK[card]) staying |= 1 << card;
    else {
      pool[card] += 1;
      left += 1;
    }
  }
  for (let other = 0; other < table.seats; other++) {
    if (known & (1 << other)) continue;
    let size = 0;
    for (let cell = other * width + first; cell < other * width + end; cell++) {
      size += rows[cell];
      rows[cell] = 0;
    }
    for (; size > 0; size--) {
      const kind = first + random.weighted(pool, first, left--);
      pool[kind] -= 1;
      rows[other * width + kind] += 1;
    }
  }
  for (let card = first, index = 0; card < end; card++) {
    for (let count = pool[card] + ((staying >> card) & 1); count > 0; count--) deck[index++] = card;
    pool[card] = 0;
  }
  for (let top = deck.length - 1; top > 0 && top >= deck.length - CARDS_MIXED; top--) {
    const other = random.below(top + 1);
    const card = deck[other];
    deck[other] = deck[top];
    deck[top] = card;
  }
}

/** What the question now asked lets the seat see of another's cards. */
function shownTo(table: Table, seat: number): Decision['shown'] {
  const task = table.top;
  return task.seat === seat && task.rule.waits ? task.rule.describe(table, task).shown : undefined;
}

function redrawCards(table: Table, seat: number, random: Random): void {
  const { cards, newCards } = table;
  const { cardKinds, knightly } = table.rules.sizes;
  const shown = knightly ? shownTo(table, seat) : undefined;
  const knownHands = (1 << seat) | (shown?.hand ? 1 << shown.seat : 0);
  const knownCards = (1 << seat) | (shown?.cards ? 1 << shown.seat : 0);
  redeal(table, table.hands, knightly ? GOODS : RESOURCES, NO_DECK, knownHands, random);
  for (let cell = 0; table.cardDrawn && cell < newCards.length; cell++)
    if (cell < seat * cardKinds || cell >= (seat + 1) * cardKinds) newCards[cell] = 0;
  if (!knightly) {
    table.deck.fill(0, table.deckSize);
    redeal(table, cards, DEVELOPMENT_CARDS, developmentDeck(table), knownCards, random);
    return;
  }
  for (let track = 0; track < PROGRESS_CARDS.length; track++)
    redeal(table, cards, PROGRESS_CARDS[track], deckOf(table, track), knownCards, random);
}

const terrains = new Bag();
const numbers = new Bag();
const faces = new Bag();

function hidesAnything(table: Table, { hexes }: RegionPlan): boolean {
  for (const hex of hexes) if (table.hidden[hex]) return true;
  return false;
}

function redrawRegion(table: Table, region: RegionPlan, random: Random): void {
  const { plan } = table.rules;
  const { terrain, number, hidden } = table;
  for (const each of region.terrains) terrains.add(each);
  for (const hex of region.openHexes) if (!(hidden[hex] & FACE_DOWN)) terrains.remove(terrain[hex]);
  terrains.mix(random);
  if (region.numbering !== 'pile') {
    for (const each of region.numbers) numbers.add(each);
    for (const hex of region.hexes) if (!hidden[hex] && plan.number[hex] === 0) numbers.remove(number[hex]);
  }
  numbers.mix(random);
  for (const hex of region.hexes) {
    if (hidden[hex] & FACE_DOWN && plan.terrain[hex] === NONE) terrain[hex] = terrains.draw(region.terrains[0]);
    if (hidden[hex]) number[hex] = plan.takesNumber[terrain[hex]] ? plan.number[hex] || numbers.draw() : 0;
  }
}

function redrawBoard(table: Table, random: Random): void {
  const { plan, sizes } = table.rules;
  const { numberPiles } = table;
  for (let index = 0; index < plan.regions.length; index++) {
    if (hidesAnything(table, plan.regions[index])) redrawRegion(table, plan.regions[index], random);
    const start = index * sizes.numberPile;
    const end = start + table.numberPileSize[index];
    if (end === start) continue;
    for (let cell = start; cell < end; cell++) numbers.add(numberPiles[cell]);
    numbers.mix(random);
    for (let cell = start; cell < end; cell++) numberPiles[cell] = numbers.draw();
  }
}

function redrawTokens(table: Table, seat: number, random: Random): void {
  const { tokenFace } = table;
  for (const { first, count } of table.rules.catalog.kinds) {
    const end = first + count;
    for (let token = first; token < end; token++) if (!knowsFace(table, token, seat)) faces.add(tokenFace[token]);
    faces.mix(random);
    for (let token = first; token < end; token++) if (!knowsFace(table, token, seat)) tokenFace[token] = faces.draw();
  }
}

/** Of rivals' cards only the count is left, and of decks and face-down tokens nothing. */
function blankCardsAndTokens(table: Table, seat: number): void {
  const { cards, newCards, tokenFace } = table;
  const { cardKinds, knightly } = table.rules.sizes;
  for (let other = 0; other < table.seats; other++) {
    if (other === seat) continue;
    const row = other * cardKinds;
    let count = 0;
    for (let cell = row; cell < row + cardKinds; cell++) {
      count += cards[cell];
      cards[cell] = 0;
      newCards[cell] = 0;
    }
    cards[row] = count;
  }
  (knightly ? table.progressDecks : table.deck).fill(0);
  for (const { first, count } of table.rules.catalog.kinds)
    for (let token = first; token < first + count; token++) if (!knowsFace(table, token, seat)) tokenFace[token] = 0;
}

function redrawChance(table: Table, random: Random): void {
  for (let word = 0; word < table.diceStream.length; word++) {
    table.diceStream[word] = random.next();
    table.chanceStream[word] = random.next();
  }
}

export function imagine(table: Table, seat: number, random: Random, copy: Table): void {
  copy.copyFrom(table);
  redrawChance(copy, random);
  redrawCards(copy, seat, random);
  redrawBoard(copy, random);
  redrawTokens(copy, seat, random);
}

/** A quicker copy that hides as much. It is only to look at: no move can be played on its blank cards and tokens. */
export function glance(table: Table, seat: number, random: Random, copy: Table): void {
  copy.copyFrom(table);
  redrawChance(copy, random);
  redeal(copy, copy.hands, copy.rules.sizes.knightly ? GOODS : RESOURCES, NO_DECK, 1 << seat, random);
  redrawBoard(copy, random);
  blankCardsAndTokens(copy, seat);
}
