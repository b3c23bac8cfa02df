/** Whatever is still to happen is a task on a stack: plain data, so a game can be saved at any prompt. */
import type { ScalarType } from '../../scenario-schema/language/types.ts';
import type { Decision } from '../game/view-types.ts';
import type { IntList } from './moves.ts';
import type { Refusal } from './reasons.ts';
import type { Table } from './table.ts';

/** Lists are never changed once made, so copies of a game share them. */
export type List = readonly number[];
export type Value = number | boolean | List;

export interface Task {
  readonly rule: Step | Wait;
  seat: number;
  /** Each rule says what it keeps in these. */
  a: number;
  b: number;
  readonly values: Value[] | null;
}

interface TaskRule {
  /** How a saved game names it. */
  readonly name: string;
  /** `later` puts its effects beneath the lowest such task. */
  readonly partOfEvent?: boolean;
}

/** Something that happens by itself. It is taken off the stack, then run. */
export interface Step extends TaskRule {
  readonly waits: false;
  run(table: Table, task: Task): void;
}

/** Something that a player decides. It stays on the stack for as long as it is pending. */
export interface Wait extends TaskRule {
  readonly waits: true;
  pending(table: Table, task: Task): boolean;
  /** Whether a seat other than the task's own may move too. */
  admits?(table: Table, task: Task, seat: number, move: number): boolean;
  list(table: Table, task: Task, seat: number, moves: IntList): void;
  refuse(table: Table, task: Task, seat: number, move: number): Refusal;
  play(table: Table, task: Task, seat: number, move: number): void;
  /** For a choice among the candidates in the task's first value: what kind of thing they are. */
  choiceType?(table: Table, task: Task): ScalarType;
  describe(table: Table, task: Task): Omit<Decision, 'seats'> & Partial<Decision>;
}

export function step(name: string, run: Step['run'], partOfEvent = false): Step {
  return { name, waits: false, partOfEvent, run };
}

export function wait(rule: Omit<Wait, 'waits' | 'partOfEvent'>): Wait {
  const { name, pending, admits, list, refuse, play, choiceType, describe } = rule;
  return { name, waits: true, pending, admits, list, refuse, play, choiceType, describe };
}
