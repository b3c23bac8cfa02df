/** Resources and commodities moving between the bank and the hands. Nothing else changes a hand, so cards are conserved. */

import type { Hand } from '../../../scenario-schema/format/basics.ts';
import { GOODS } from '../../../scenario-schema/format/names.ts';
import { GOOD_COUNT } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';

/** The counts that start at `offset`, by name. */
export function handOf(counts: ArrayLike<number>, offset = 0): Hand {
  const hand: Hand = {};
  for (const [resource, name] of GOODS.entries())
    if (counts[offset + resource] > 0) hand[name] = counts[offset + resource];
  return hand;
}

export function countsOf(hand: Hand): number[] {
  return GOODS.map((name) => hand[name] ?? 0);
}

export function cardsOf(resource: number, count: number): Hand {
  return { [GOODS[resource]]: count };
}

export function held(table: Table, seat: number, resource: number): number {
  return table.hands[seat * GOOD_COUNT + resource];
}

function shift(table: Table, seat: number, resource: number, count: number): void {
  table.hands[seat * GOOD_COUNT + resource] += count;
  table.handSize[seat] += count;
}

/** Gives as many as the bank has, and returns that number. */
export function takeFromBank(table: Table, seat: number, resource: number, wanted: number): number {
  const count = Math.min(wanted, table.bank[resource]);
  table.bank[resource] -= count;
  shift(table, seat, resource, count);
  return count;
}

/** Like `takeFromBank`, for what a roll pays. */
export function collect(table: Table, seat: number, good: number, wanted: number): void {
  const count = takeFromBank(table, seat, good, wanted);
  table.collected[seat] += count;
  table.earned[seat * GOOD_COUNT + good] += count;
}

export function returnToBank(table: Table, seat: number, resource: number, count: number): void {
  table.bank[resource] += count;
  shift(table, seat, resource, -count);
}

export function passCards(table: Table, from: number, to: number, resource: number, count: number): void {
  shift(table, from, resource, -count);
  shift(table, to, resource, count);
}

/** Gives a seat these counts, as far as the bank has them. */
export function grant(table: Table, seat: number, counts: readonly number[], why: 'founding' | 'card' | 'rule'): void {
  const given = counts.map((count, resource) => takeFromBank(table, seat, resource, Math.max(0, count)));
  if (given.some((count) => count > 0)) table.log?.push({ type: 'gained', seat, cards: handOf(given), why });
}

export function costOf(table: Table, seat: number, item: number, resource: number): number {
  const { costs, adjust } = table.rules;
  const cost = costs[item * GOOD_COUNT + resource];
  return adjust.cost === undefined ? cost : Math.max(0, adjust.cost(table, seat, cost, seat, item, resource));
}

/** A bit for each good that the seat holds. */
export function heldBits({ hands, goods }: Table, seat: number): number {
  let bits = 0;
  // No branch, as the processor could not foresee it.
  for (let good = 0; good < goods; good++) bits |= ((0 - hands[seat * GOOD_COUNT + good]) >>> 31) << good;
  return bits;
}

export function canPay(table: Table, seat: number, item: number): boolean {
  // Below 0 once any good is short. Stopping there is a branch that the processor cannot foresee, so it pays only with a rule.
  let least = 0;
  const isAdjusted = table.rules.adjust.cost !== undefined;
  for (let good = 0; good < table.goods && !(isAdjusted && least < 0); good++)
    least |= held(table, seat, good) - costOf(table, seat, item, good);
  return least >= 0;
}

const price = new Int32Array(GOOD_COUNT);

/** Paying for anything counts as building, which may end the turn's trading. */
export function payCards(table: Table, seat: number, good: number, count: number): void {
  returnToBank(table, seat, good, count);
  table.hasBuilt = true;
}

export function pay(table: Table, seat: number, item: number): void {
  // The whole price is fixed first, since a rule for it may read the hand.
  for (let resource = 0; resource < table.goods; resource++) price[resource] = costOf(table, seat, item, resource);
  for (let resource = 0; resource < table.goods; resource++) payCards(table, seat, resource, price[resource]);
}
