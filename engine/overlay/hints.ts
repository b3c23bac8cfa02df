/** What overlays tell the bots to want. A hint sees only what its seat may know. */
import type { CheckedHint } from '../../scenario-schema/language/checked.ts';
import type { Table } from '../core/table.ts';
import type { List } from '../core/tasks.ts';
import { judge } from './compiled-rule.ts';
import { compileExpression, EMPTY, type Vocabulary } from './evaluate.ts';

export interface Hint {
  readonly for: CheckedHint['for'];
  /** For a knight: it must be active. */
  readonly active: boolean;
  holds(table: Table, seat: number): boolean;
  corners(table: Table, seat: number): List;
  /** In hundredths of a victory point. `corner` is ignored by a hint for the seat as a whole. */
  worth(table: Table, seat: number, corner: number): number;
}

export function compileHint(hint: CheckedHint, overlay: string, vocabulary: Vocabulary<Table>): Hint {
  const key = `${overlay}/hints`;
  const condition = hint.condition && compileExpression<Table, boolean>(hint.condition, vocabulary);
  const corners = hint.corners && compileExpression<Table, List>(hint.corners, vocabulary);
  const worth = compileExpression<Table, number>(hint.worth, vocabulary);
  return {
    for: hint.for,
    active: hint.active,
    holds: (table, seat) => !condition || judge(table, key, seat, condition, [seat]),
    corners: (table, seat) => (corners ? judge(table, key, seat, corners, [seat]) : EMPTY),
    worth: (table, seat, corner) => judge(table, key, seat, worth, [seat, corner]),
  };
}
