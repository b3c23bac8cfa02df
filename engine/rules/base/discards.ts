/** The hand limit, and cards that must be given up. */
import { lowestBit } from '../../core/bits.ts';
import { ALL_SEEING } from '../../core/ids.ts';
import { DISCARD, moveOf, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { type Wait, wait } from '../../core/tasks.ts';
import { cardsOf, held, heldBits, returnToBank } from './bank.ts';

export function handLimitOf(table: Table, seat: number, viewer: number = ALL_SEEING): number {
  const { settings, adjust, extension } = table.rules;
  const standard = settings.handLimit + (extension?.handLimit(table, seat) ?? 0);
  return adjust.handLimit?.(table, viewer, standard, seat) ?? standard;
}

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
