/** The refused moves that were tried at a table, for an example to keep. They are no part of the game, and are not saved. */
import type { Attempt } from '../../../engine/designing/example-of.ts';
import { isSame } from '../../../engine/designing/position-of.ts';
import type { RecordStep } from '../../../engine/game/record.ts';
import type { Move } from '../../../scenario-schema/format/move.ts';
import type { Table } from '../table.ts';

const MOST_KEPT = 50;

/** `after` is the step before it, which tells whether that position has been undone since. */
const tried = new WeakMap<Table, (Attempt & { readonly after?: RecordStep })[]>();

export function noteAttempt(table: Table, seat: number, move: Move): void {
  const at = table.game.record().moves.length;
  const others = (tried.get(table) ?? []).filter((each) => !isSame([each.at, each.seat, each.move], [at, seat, move]));
  tried.set(table, [...others, { at, seat, move, after: table.record().moves[at - 1] }].slice(-MOST_KEPT));
}

export function attemptsAt(table: Table): Attempt[] {
  const steps = table.record().moves;
  return (tried.get(table) ?? []).flatMap(({ after, ...attempt }) => (steps[attempt.at - 1] === after ? attempt : []));
}
