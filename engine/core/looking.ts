import { STEP_BUDGET } from './fault.ts';
import type { Table } from './table.ts';

/** A rule that is only looked at has not applied, and cannot stop the game. */
export function looking<Seen>(table: Table, look: () => Seen): Seen {
  const applied = table.applied.slice();
  table.lenient = true;
  table.stepsLeft = STEP_BUDGET;
  const seen = look();
  table.lenient = false;
  table.applied.set(applied);
  return seen;
}
