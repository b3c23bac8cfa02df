/** Choosing one of a list of candidates, for overlays and modules alike. */
import type { ScalarType } from '../../scenario-schema/language/types.ts';
import type { Decision, Question } from '../game/view-types.ts';
import { CHOOSE, type IntList, moveOf, PASS, targetOf, typeOf } from './moves.ts';
import type { Refusal } from './reasons.ts';
import type { Table } from './table.ts';
import { type List, type Step, step, type Task, type Wait, wait } from './tasks.ts';

export function candidatesIn(task: Task): List {
  return task.values?.[0] as List;
}

export function listChoices(task: Task, optional: boolean, moves: IntList): void {
  for (let index = 0; index < candidatesIn(task).length; index++) moves.push(moveOf(CHOOSE, index));
  if (optional) moves.push(moveOf(PASS));
}

export function refuseChoice(task: Task, optional: boolean, move: number): Refusal {
  if (typeOf(move) === PASS) return optional ? null : 'mustChoose';
  if (typeOf(move) !== CHOOSE) return 'otherDecision';
  return targetOf(move) < candidatesIn(task).length ? null : 'notACandidate';
}

/** The seat that is asked, and two numbers for the question's own use. */
export type Asking = Readonly<Pick<Task, 'seat' | 'a' | 'b'>>;

interface QuestionRule {
  readonly name: Question;
  readonly type: ScalarType;
  readonly optional?: boolean;
  /** It may stop once it has found `enough`. */
  candidates(table: Table, asking: Asking, enough?: number): List;
  answer(table: Table, asking: Asking, choice: number): void;
  /** With no candidate, or when the player passes. */
  otherwise?(table: Table, asking: Asking): void;
  /** What the question lets the asked seat see. */
  shows?(table: Table, asking: Asking): Decision['shown'];
}

/** Something that a module asks. Its candidates are worked out when its turn comes. */
export interface Asker {
  readonly tasks: readonly [Step, Wait];
  ask(table: Table, seat: number, a?: number, b?: number): void;
  hasCandidate(table: Table, seat: number, a?: number, b?: number): boolean;
}

export function question({ name, type, optional = false, candidates, answer, otherwise, shows }: QuestionRule): Asker {
  const answering = wait({
    name,
    pending: () => true,
    list: (_table, task, _seat, moves) => listChoices(task, optional, moves),
    refuse: (_table, task, _seat, move) => refuseChoice(task, optional, move),
    play(table, task, _seat, move): void {
      table.tasks.pop();
      if (typeOf(move) === PASS) otherwise?.(table, task);
      else answer(table, task, candidatesIn(task)[targetOf(move)]);
    },
    choiceType: () => type,
    describe: (table, task) => ({ kind: 'choose', question: name, ...(shows && { shown: shows(table, task) }) }),
  });
  const asking = step(`${name}?`, (table, task) => {
    const found = candidates(table, task);
    if (found.length === 0) otherwise?.(table, task);
    else table.push(answering, task.seat, task.a, task.b, [found]);
  });
  return {
    tasks: [asking, answering],
    ask: (table, seat, a, b) => table.push(asking, seat, a, b),
    hasCandidate: (table, seat, a = 0, b = 0) => candidates(table, { seat, a, b }, 1).length > 0,
  };
}
