/** Keeping the longest routes true to the rules on which pieces count, after every step of a game. */
import { RuleFault, STEP_BUDGET } from '../core/fault.ts';
import { ALL_SEEING } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { isUncounted, refreshUncounted } from '../rules/base/routes.ts';
import { Memo, type Memory, noteRead } from './memo.ts';

function countsAsBefore(table: Table): boolean {
  for (let seat = 0; seat < table.seats; seat++) {
    noteRead(table.routeCount, seat);
    for (let index = seat * table.rules.sizes.routes, end = index + table.routeCount[seat]; index < end; index++) {
      const edge = table.routes[index];
      noteRead(table.routes, index);
      noteRead(table.edgePiece, edge);
      noteRead(table.uncounted, edge);
      if (isUncounted(table, seat, edge) !== table.uncounted[edge]) return false;
    }
  }
  return true;
}

/** Few steps change anything, and one memo tells so for all pieces at once. */
export function recounter(memory: Memory): (table: Table) => void {
  const unchanged = new Memo(memory, countsAsBefore);
  return (table) => {
    const isMostlySpent = table.stepsLeft < STEP_BUDGET / 2;
    try {
      if (!unchanged.get(table, ALL_SEEING)) refreshUncounted(table);
    } catch (error) {
      // A rule that is asked after each effect may take the last step, but the runaway is the rule with the effects.
      const ranOut = error instanceof RuleFault && error.cause === 'steps';
      throw ranOut && isMostlySpent && table.lastRule ? new RuleFault(table.lastRule, 'steps') : error;
    }
  };
}
