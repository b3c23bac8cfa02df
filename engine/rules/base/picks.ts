/** Resources of the player's choice, from the bank. */
import { RESOURCE_COUNT } from '../../core/ids.ts';
import { moveOf, PASS, PICK, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { type Wait, wait } from '../../core/tasks.ts';
import { cardsOf, collect, takeFromBank } from './bank.ts';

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
