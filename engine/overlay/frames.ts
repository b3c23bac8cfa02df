/** Running effects. A rule in progress is a task: its program, how far it has come, and its variables. */

import type { Text } from '../../scenario-schema/format/basics.ts';
import type { ScalarType } from '../../scenario-schema/language/types.ts';
import { candidatesIn, listChoices, refuseChoice } from '../core/choices.ts';
import { EFFECT_STEPS, spend } from '../core/fault.ts';
import { ALL_SEEING } from '../core/ids.ts';
import { PASS, targetOf, typeOf } from '../core/moves.ts';
import type { Table } from '../core/table.ts';
import { type Step, step, type Task, type Value, type Wait, wait } from '../core/tasks.ts';
import { faceOf, SEEN_BY_ALL } from './tokens.ts';

/** `a`: the next instruction. `b`: the program. */
export interface Frame extends Task {
  readonly values: Value[];
}

export type Instruction = (table: Table, frame: Frame) => void;

export interface Program {
  readonly id: number;
  /** The rule that it belongs to, for faults and prompts. */
  readonly rule: string;
  readonly code: Instruction[];
  slots: number;
}

/** A `choose` in a program. */
export interface Choice {
  readonly rule: string;
  readonly type: ScalarType;
  readonly slot: number;
  /** A knight goes to the corner that is chosen, so hints for knights tell the candidates apart. */
  readonly leadsKnight: boolean;
  readonly prompt?: Text;
  readonly labels?: Readonly<Record<string, Text>>;
  /** The instruction that its `else` starts at. */
  otherwise: number;
}

export const RUN_EFFECTS: Step = step(
  'effects',
  (table, task) => {
    const { code, rule } = table.rules.overlays.programs[task.b];
    table.tasks.push(task);
    table.runningRule = rule;
    table.viewer = ALL_SEEING;
    while (task.a < code.length) {
      spend(table, EFFECT_STEPS);
      code[task.a++](table, task as Frame);
      // What an effect has set off is finished before the next one starts.
      if (table.top !== task || table.outcome) return;
      table.rules.overlays.afterEffect?.(table);
    }
    table.tasks.pop();
  },
  true,
);

export function variablesFor(slots: number, given: readonly Value[]): Value[] {
  const values = given.slice();
  while (values.length < slots) values.push(0);
  return values;
}

export function frameOf(program: Program, values: Value[], start = 0): Frame {
  return { rule: RUN_EFFECTS, seat: 0, a: start, b: program.id, values };
}

/** Puts a frame beneath everything that belongs to the events now in progress. */
export function defer(table: Table, frame: Frame): void {
  const { tasks } = table;
  // An event that waits beneath a player's decision, such as that of the card being played, has not begun.
  let lowest = tasks.findIndex((task) => task.rule === RUN_EFFECTS && task.a > 0);
  while (tasks[lowest - 1].rule.partOfEvent) lowest -= 1;
  spend(table, tasks.length + frame.values.length);
  tasks.splice(lowest, 0, frame);
}

export function resolveToken(table: Table, seat: number, token: number): void {
  const { overlays, catalog } = table.rules;
  // React's tools take any call of a name like useToken for a hook.
  const findReplacement = table.rules.replace.useToken;
  const replacement =
    table.top.rule === RUN_EFFECTS && overlays.replacesUse(table.top.b)
      ? undefined
      : findReplacement?.(table, seat, token);
  table.tokenSeen[token] |= SEEN_BY_ALL;
  table.facesUsed[table.tokenFace[token]] += 1;
  if (replacement) {
    table.tasks.push(replacement);
    return;
  }
  const program = overlays.faces[table.tokenFace[token]];
  table.log?.push({
    type: 'tokenUsed',
    seat,
    kind: catalog.kinds[catalog.kindOf[token]].id,
    face: faceOf(table, token).id,
  });
  spend(table, program.slots);
  table.tasks.push(frameOf(program, variablesFor(program.slots, [seat, token])));
}

/** It lies right on top of the frame that asked. `a`: 1 when the player may pass. `b`: the choice. */
export const MAKE_CHOICE: Wait = wait({
  name: 'choose',
  pending: () => true,
  list: (_table, task, _seat, moves) => listChoices(task, task.a === 1, moves),
  refuse: (_table, task, _seat, move) => refuseChoice(task, task.a === 1, move),
  choiceType: (table, task) => table.rules.overlays.choices[task.b].type,
  play(table, task, _seat, move): void {
    const { slot, otherwise } = table.rules.overlays.choices[task.b];
    table.tasks.pop();
    const frame = table.top as Frame;
    if (typeOf(move) === PASS) frame.a = otherwise;
    else frame.values[slot] = candidatesIn(task)[targetOf(move)];
  },
  describe(table, task) {
    const { rule, prompt, labels } = table.rules.overlays.choices[task.b];
    return { kind: 'choose', rule, prompt, labels };
  },
});
