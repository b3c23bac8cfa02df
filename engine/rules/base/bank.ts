/** Resources and commodities moving between the bank and the hands. Nothing else changes a hand, so cards are conserved. */

import type { Hand } from '../../../scenario-schema/format/basics.ts';
import { GOODS } from '../../../scenario-schema/format/names.ts';
import { lowestBit } from '../../core/bits.ts';
import { ALL_SEEING, GOOD_COUNT, RESOURCE_COUNT } from '../../core/ids.ts';
import { DISCARD, moveOf, PASS, PICK, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { type Wait, wait } from '../../core/tasks.ts';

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
  for (let good = 0; good < table.goods; good++) {
    if (held(table, seat, good) < costOf(table, seat, item, good)) return false;
  }
  return true;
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

export function handLimitOf(table: Table, seat: number, viewer: number = ALL_SEEING): number {
  const { settings, adjust, extension } = table.rules;
  const standard = settings.handLimit + (extension?.handLimit(table, seat) ?? 0);
  return adjust.handLimit?.(table, viewer, standard, seat) ?? standard;
}

function bankHasResource(table: Table): boolean {
  for (let resource = 0; resource < RESOURCE_COUNT; resource++) if (table.bank[resource] > 0) return true;
  return false;
}

export const AS_PRODUCTION = 1;
export const MAY_DECLINE = 2;

/** Resources of choice. `a`: how many are left. `b`: the bits above. */
export const PICK_CARDS: Wait = wait({
  name: 'pick',
  pending: (table, task) => task.a > 0 && bankHasResource(table),
  list(table, task, _seat, moves): void {
    for (let resource = 0; resource < RESOURCE_COUNT; resource++)
      if (table.bank[resource] > 0) moves.push(moveOf(PICK, resource));
    if (task.b & MAY_DECLINE) moves.push(moveOf(PASS));
  },
  refuse(table, task, _seat, move) {
    if (typeOf(move) === PASS && task.b & MAY_DECLINE) return null;
    if (typeOf(move) !== PICK) return 'otherDecision';
    if (targetOf(move) >= RESOURCE_COUNT) return 'notACandidate';
    return table.bank[targetOf(move)] > 0 ? null : 'bankLacks';
  },
  play(table, task, seat, move): void {
    task.a -= 1;
    if (typeOf(move) === PASS) return;
    if (task.b & AS_PRODUCTION) collect(table, seat, targetOf(move), 1);
    else takeFromBank(table, seat, targetOf(move), 1);
    table.log?.push({ type: 'gained', seat, cards: cardsOf(targetOf(move), 1), why: 'pick' });
  },
  describe: (_table, task) => ({ kind: 'pick', left: task.a }),
});

/** Rounded down. `DISCARD_CARDS` collects it. */
export function oweHalfOfHand(table: Table, seat: number): void {
  table.discardsOwed[seat] = table.handSize[seat] >> 1;
}

function owesDiscard(table: Table, seat: number): boolean {
  return table.discardsOwed[seat] > 0;
}

/** Everyone in `discardsOwed` discards, in any order. The task's seat is the first of them from the player on turn. */
export const DISCARD_CARDS: Wait = wait({
  name: 'discard',
  pending(table, task): boolean {
    for (let places = 0; places < table.seats; places++) {
      task.seat = table.seatAfter(table.turn, places);
      if (owesDiscard(table, task.seat)) return true;
    }
    return false;
  },
  admits: (table, _task, seat) => owesDiscard(table, seat),
  list(table, _task, seat, moves): void {
    for (let left = heldBits(table, seat); left !== 0; left &= left - 1) moves.push(moveOf(DISCARD, lowestBit(left)));
  },
  refuse(table, _task, seat, move) {
    if (typeOf(move) !== DISCARD) return 'otherDecision';
    return held(table, seat, targetOf(move)) > 0 ? null : 'cannotPay';
  },
  play(table, _task, seat, move): void {
    table.discardsOwed[seat] -= 1;
    returnToBank(table, seat, targetOf(move), 1);
    table.log?.push({ type: 'lost', seat, cards: cardsOf(targetOf(move), 1), why: 'discard' });
  },
  describe: (table, task) => ({
    kind: 'discard',
    left: table.discardsOwed[task.seat],
    seats: table.seatsFrom(task.seat).filter((seat) => owesDiscard(table, seat)),
  }),
});
