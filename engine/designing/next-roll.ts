/** The roll that a change by hand has set. It is read from a game's steps, so it is saved and undone with them. */
import type { ChangeOf } from '../../scenario-schema/format/change.ts';
import { EVENT_FACES } from '../../scenario-schema/format/names.ts';
import type { RecordStep } from '../../scenario-schema/format/record.ts';
import { NONE } from '../board/grid.ts';
import type { Table } from '../core/table.ts';
import type { List } from '../core/tasks.ts';
import { rollOf } from '../rules/base/dice.ts';

export type NextRoll = Omit<ChangeOf<'nextRoll'>, 'type'>;

export function nextRollIn(steps: readonly RecordStep[]): NextRoll {
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    if ('move' in step) {
      if (step.move.type === 'roll') break;
    } else if (step.change.type === 'nextRoll') {
      const { type, ...roll } = step.change;
      return roll;
    }
  }
  return {};
}

/** The operand of a roll. What the move names itself comes first, and so do the dice that an Alchemist has set. */
export function rollOperand(table: Table, { dice, event }: NextRoll, named: List | null): List {
  const [roll = NONE, face = NONE] = named ?? [];
  return [
    roll === NONE && dice && table.chosenRoll === NONE ? rollOf(...dice) : roll,
    face === NONE && event ? EVENT_FACES.indexOf(event) : face,
  ];
}
