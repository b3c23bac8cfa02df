/** A roll of 7: the discards, then the robbery. */
import { VIA_SEVEN } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { type Step, step } from '../../core/tasks.ts';
import { DISCARD_CARDS, handLimitOf, oweHalfOfHand } from './discards.ts';
import { oweRobbery } from './robber.ts';

export const ROB_ON_SEVEN: Step = step('robOnSeven', (table, { seat }) => {
  const replacement = table.rules.replace.robberOnSeven?.(table, seat);
  if (replacement) table.tasks.push(replacement);
  else oweRobbery(table, seat, VIA_SEVEN);
});

export function resolveSeven(table: Table): void {
  table.push(ROB_ON_SEVEN, table.turn);
  const replacement = table.rules.replace.discardsOnSeven?.(table, table.turn);
  if (replacement) {
    table.tasks.push(replacement);
    return;
  }
  for (let seat = 0; seat < table.seats; seat++) {
    if (table.handSize[seat] > handLimitOf(table, seat)) oweHalfOfHand(table, seat);
  }
  table.push(DISCARD_CARDS, table.turn);
}
