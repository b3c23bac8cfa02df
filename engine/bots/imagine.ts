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

/** One sort of card: the rows that hold it by seat, its kinds among their columns, and its deck, if that is hidden. */
interface Sort {
  readonly rows: Int32Array;
  readonly kinds: readonly number[];
  readonly deck?: Int32Array;
}

const EVERY_GOOD = [...Array(GOOD_COUNT).keys()];
const EVERY_RESOURCE = EVERY_GOOD.slice(0, RESOURCE_COUNT);
const DEVELOPMENT_CARDS = [...Array(CARD_COUNT).keys()];
const PROGRESS_CARDS = TRACKS.map((_, track) =>
  [...TRACK_OF_CARD.keys()].filter((card) => TRACK_OF_CARD[card] === track),
);

const pool = new Int32Array(ALL_CARD_COUNT);

/** Gathers the cards of the seats that have no bit in `known`, and deals each as many again. The deck's join in, but for those that `stay`. */
function redeal(
  table: Table,
  { rows, kinds, deck }: Sort,
  known: number,
  random: Random,
  stay?: (card: number) => boolean,
): void {
  const width = rows.length / table.seats;
  let left = 0;
  const gather = (kind: number, count: number): void => {
    pool[kind] += count;
    left += count;
  };
  const draw = (): number => {
    const kind = random.weighted(pool, 0, left--);
    pool[kind] -= 1;
    return kind;
  };
  for (let other = 0; other < table.seats; other++)
    if (!(known & (1 << other))) for (const kind of kinds) gather(kind, rows[other * width + kind]);
  for (const card of deck ?? []) if (!stay?.(card)) gather(card, 1);
  for (let other = 0; other < table.seats; other++) {
    if (known & (1 << other)) continue;
    let size = 0;
    for (const kind of kinds) {
      size += rows[other * width + kind];
      rows[other * width + kind] = 0;
    }
    for (; size > 0; size--) rows[other * width + draw()] += 1;
  }
  if (!deck) return;
  for (const card of deck) if (stay?.(card)) gather(card, 1);
  for (let index = 0; index < deck.length; index++) deck[index] = draw();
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
  const known = (part: 'hand' | 'cards'): number => (1 << seat) | (shown?.[part] ? 1 << shown.seat : 0);
  redeal(table, { rows: table.hands, kinds: knightly ? EVERY_GOOD : EVERY_RESOURCE }, known('hand'), random);
  newCards.fill(0, 0, seat * cardKinds).fill(0, (seat + 1) * cardKinds);
  if (!knightly) {
    table.deck.fill(0, table.deckSize);
    redeal(table, { rows: cards, kinds: DEVELOPMENT_CARDS, deck: developmentDeck(table) }, known('cards'), random);
    return;
  }
  for (const [track, kinds] of PROGRESS_CARDS.entries())
    redeal(table, { rows: cards, kinds, deck: deckOf(table, track) }, known('cards'), random, isPointCard);
}

/** `dealt` without one of each value in `seen`, shuffled. */
function unseenOf(dealt: readonly number[], seen: readonly number[], random: Random): number[] {
  const unseen = [...dealt];
  for (const value of seen) if (unseen.includes(value)) unseen.splice(unseen.indexOf(value), 1);
  random.shuffle(unseen);
  return unseen;
}

function redrawRegion(table: Table, region: RegionPlan, random: Random): void {
  const { plan } = table.rules;
  const { terrain, number, hidden } = table;
  if (!region.hexes.some((hex) => hidden[hex])) return;
  const seenTerrains = region.openHexes.filter((hex) => !(hidden[hex] & FACE_DOWN)).map((hex) => terrain[hex]);
  const seenNumbers = region.hexes.filter((hex) => !hidden[hex] && plan.number[hex] === 0).map((hex) => number[hex]);
  const terrains = unseenOf(region.terrains, seenTerrains, random);
  const numbers = region.numbering === 'pile' ? [] : unseenOf(region.numbers, seenNumbers, random);
  for (const hex of region.hexes) {
    if (hidden[hex] & FACE_DOWN && plan.terrain[hex] === NONE) terrain[hex] = terrains.pop() ?? region.terrains[0];
    if (hidden[hex]) number[hex] = plan.takesNumber[terrain[hex]] ? plan.number[hex] || (numbers.pop() ?? 0) : 0;
  }
}

function redrawBoard(table: Table, random: Random): void {
  const { plan, sizes } = table.rules;
  for (const [index, region] of plan.regions.entries()) {
    redrawRegion(table, region, random);
    const start = index * sizes.numberPile;
    if (table.numberPileSize[index] > 1)
      random.shuffle(table.numberPiles.subarray(start, start + table.numberPileSize[index]).sort());
  }
}

function redrawTokens(table: Table, seat: number, random: Random): void {
  for (const { first, count, table: declared } of table.rules.catalog.kinds) {
    if (Object.keys(declared.faces).length < 2) continue;
    const unseen: number[] = [];
    for (let token = first; token < first + count; token++) if (!knowsFace(table, token, seat)) unseen.push(token);
    const faces = unseen.map((token) => table.tokenFace[token]).sort((a, b) => a - b);
    random.shuffle(faces);
    for (const [index, token] of unseen.entries()) table.tokenFace[token] = faces[index];
  }
}

export function imagine(table: Table, seat: number, random: Random, copy: Table): void {
  copy.copyFrom(table);
  for (let word = 0; word < copy.diceStream.length; word++) {
    copy.diceStream[word] = random.next();
    copy.chanceStream[word] = random.next();
  }
  redrawCards(copy, seat, random);
  redrawBoard(copy, random);
  redrawTokens(copy, seat, random);
}
