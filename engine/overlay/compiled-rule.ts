import type { CheckedRule } from '../../scenario-schema/language/checked.ts';
import type { RuleKey } from '../core/reasons.ts';
import type { Table } from '../core/table.ts';
import type { Value } from '../core/tasks.ts';
import type { Assembler } from './assembler.ts';
import { compileExpression, type Evaluator } from './evaluate.ts';
import type { Instruction, Program } from './frames.ts';

export interface CompiledRule {
  readonly key: RuleKey;
  /** Its place in the table's `applied`. */
  readonly index: number;
  readonly checked: CheckedRule;
  /** Works out its named values into the variables, and then its condition. */
  readonly holds: Evaluator<Table, boolean>;
  /** Notes that the rule applies. */
  readonly note: (table: Table, variables: readonly Value[]) => void;
  /** Tests the condition, notes that the rule applies, and runs its effects. */
  readonly program: Program;
}

/** Where a frame starts when the rule's condition has been tested already. */
export const PAST_CONDITION = 1;
/** Where it starts when the rule has been noted too. */
export const PAST_NOTE = 2;

export function compileRule(checked: CheckedRule, index: number, assembler: Assembler): CompiledRule {
  const key = checked.key as RuleKey;
  const lets = checked.lets.map(({ slot, value }) => ({
    slot,
    evaluate: compileExpression<Table>(value, assembler.vocabulary),
  }));
  const condition = checked.condition && compileExpression<Table, boolean>(checked.condition, assembler.vocabulary);
  const holds = (table: Table, variables: Value[]): boolean => {
    for (const { slot, evaluate } of lets) variables[slot] = evaluate(table, variables);
    return condition ? condition(table, variables) : true;
  };
  const test: Instruction = (table, frame) => {
    if (!holds(table, frame.values)) frame.a = program.code.length;
  };
  const hasSeat = checked.trigger !== 'setUp' && checked.trigger !== 'foundingEnded';
  const note: CompiledRule['note'] = (table, values) => {
    table.applied[index] = 1;
    table.lastRule = key;
    table.log?.push({ type: 'ruleApplied', rule: key, seat: hasSeat ? (values[0] as number) : null });
  };
  const noteFrame: Instruction = (table, { values }) => note(table, values);
  const program = assembler.assemble(key, checked.slots, checked.effects, [test, noteFrame]);
  return { key, index, checked, holds, note, program };
}

/** Works something out in the name of a rule, with what `viewer` may know, even in the middle of another rule. */
export function judge<Result>(
  table: Table,
  rule: string,
  viewer: number,
  evaluate: Evaluator<Table, Result>,
  variables: Value[],
): Result {
  const { runningRule, viewer: outerViewer } = table;
  table.runningRule = rule;
  table.viewer = viewer;
  try {
    return evaluate(table, variables);
  } finally {
    table.runningRule = runningRule;
    table.viewer = outerViewer;
  }
}
