/** Hangs compiled rules on the hooks that the modules call. */

import type { RuleShape } from '../../scenario-schema/format/rule.ts';
import type { Expr } from '../../scenario-schema/language/checked.ts';
import {
  EVENTS,
  FORBIDDABLE,
  type ForbiddableName,
  QUANTITIES,
  type QuantityName,
  STEPS,
} from '../../scenario-schema/language/triggers.ts';
import type { ValueType } from '../../scenario-schema/language/types.ts';
import { RuleFault, spend } from '../core/fault.ts';
import { ALL_SEEING } from '../core/ids.ts';
import type { Adjuster, Hooks, Listener, Replacer, Veto } from '../core/ruleset.ts';
import type { Table } from '../core/table.ts';
import type { Value } from '../core/tasks.ts';
import { mayHold } from './cases.ts';
import { type CompiledRule, judge, PAST_CONDITION } from './compiled-rule.ts';
import { compileExpression, type Evaluator, readsVariable } from './evaluate.ts';
import { areOpen } from './footprints.ts';
import { frameOf, variablesFor } from './frames.ts';
import { Memo, type Memory, noteUntraced } from './memo.ts';
import { Passes } from './memo-passes.ts';
import type { GameVocabulary } from './vocabulary.ts';

function listener(rules: readonly CompiledRule[]): Listener {
  const lastFirst = rules.toReversed();
  const steps = rules.reduce((sum, { program }) => sum + program.slots, 0);
  return (table, ...given) => {
    spend(table, steps);
    for (const { program } of lastFirst) table.tasks.push(frameOf(program, variablesFor(program.slots, given)));
  };
}

function exprsOf(rules: readonly CompiledRule[]): (Expr | undefined)[] {
  return rules.flatMap(({ checked }) => [checked.condition, checked.to, ...checked.lets.map(({ value }) => value)]);
}

/** For each of a hook's integers: all bits if a rule reads it, else none, so that it does not tell results apart. */
function masksOf(rules: readonly CompiledRule[]): number[] {
  const exprs = exprsOf(rules);
  return [0, 1, 2, 3, 4, 5].map((slot) => (exprs.some((expr) => expr && readsVariable(expr, slot)) ? -1 : 0));
}

/** The rules that can hold for one sort of move. It is judged by what its maker, the first variable, may know. */
class Vetoes {
  private readonly masks: readonly number[];
  private readonly refusing: Memo<CompiledRule | undefined>;
  private readonly passes: Passes | undefined;

  constructor(
    private readonly rules: readonly CompiledRule[],
    types: readonly ValueType[],
    sorting: readonly number[],
    memory: Memory,
  ) {
    this.masks = masksOf(rules);
    this.refusing = new Memo(
      memory,
      (table, ...variables) => rules.find(({ key, holds }) => judge(table, key, table.viewer, holds, variables)),
      areOpen(exprsOf(rules)),
    );
    this.passes = Passes.for(
      rules.map(({ checked }) => checked),
      types,
      sorting,
      memory,
    );
  }

  against(table: Table, seat: number, b: number, c: number, d: number, e: number, f: number): ReturnType<Veto> {
    if (this.rules.length === 0) return null;
    const { passes, masks: mask } = this;
    const key = passes === undefined ? 0 : passes.keyOf(seat, b, c, d, e, f);
    if (passes?.lets(table, key)) return null;
    const { stepsLeft } = table;
    const rule = this.refusing.get(
      table,
      seat,
      seat & mask[0],
      b & mask[1],
      c & mask[2],
      d & mask[3],
      e & mask[4],
      f & mask[5],
    );
    if (rule === undefined) {
      passes?.note(key, stepsLeft - table.stepsLeft);
      return null;
    }
    table.applied[rule.index] = 1;
    return rule.key;
  }
}

/** The types of the variables that tell one sort of move from another. Each has fewer values than `SORTS`. */
const SORTING_TYPES: readonly ValueType[] = ['piece', 'source', 'card'];
const SORTS = 32;

/** Each sort of move is put only to the rules that can hold for it, which are mostly few or none. */
function veto(rules: readonly CompiledRule[], vocabulary: GameVocabulary): Veto {
  const types = Object.values(FORBIDDABLE[rules[0].checked.trigger as ForbiddableName].variables);
  let sorts = 1;
  const weights = [0, 1, 2, 3, 4].map((slot) => {
    if (!SORTING_TYPES.includes(types[slot])) return 0;
    sorts *= SORTS;
    return sorts / SORTS;
  });
  const [, weightB, weightC, weightD, weightE] = weights;
  const bySort = new Array<Vetoes | undefined>(sorts).fill(undefined);
  const sorting = [...weights.keys()].filter((slot) => weights[slot] > 0);
  const vetoesFor = (...given: number[]): Vetoes => {
    const known = given.map((value, slot) => (weights[slot] > 0 ? value : undefined));
    const possible = rules.filter(({ checked }) => mayHold(checked, known, vocabulary));
    return new Vetoes(possible, types, sorting, vocabulary.memory);
  };
  return (table, seat, b = 0, c = 0, d = 0, e = 0, f = 0) => {
    const sort = b * weightB + c * weightC + d * weightD + e * weightE;
    bySort[sort] ??= vetoesFor(seat, b, c, d, e);
    return bySort[sort].against(table, seat, b, c, d, e, f);
  };
}

function replacer(rules: readonly CompiledRule[]): Replacer {
  return (table, ...given) => {
    for (const { key, holds, program } of rules) {
      const variables = variablesFor(program.slots, given);
      if (judge(table, key, ALL_SEEING, holds, variables)) return frameOf(program, variables, PAST_CONDITION);
    }
    return undefined;
  };
}

interface Adjusted {
  readonly value: Value;
  /** The indexes of the rules that changed it. */
  readonly changedBy: readonly number[];
}

function adjuster(rules: readonly CompiledRule[], vocabulary: GameVocabulary): Adjuster<Value> {
  const steps = rules.map(({ key, index, holds, checked }) => {
    const to = compileExpression<Table>(checked.to as Expr, vocabulary);
    const adjust: Evaluator<Table, Value | undefined> = (table, variables) =>
      holds(table, variables) ? to(table, variables) : undefined;
    return { key, index, adjust };
  });
  const quantity = QUANTITIES[rules[0].checked.trigger as QuantityName];
  const valueSlot = Object.keys(quantity.variables).length;
  const [maskA, maskB, maskC, maskD, maskE] = masksOf(rules).map((mask, slot) => (slot < valueSlot ? mask : 0));
  const types = [...Object.values(quantity.variables), quantity.type];
  const passes = Passes.for(
    rules.map(({ checked }) => checked),
    types,
    [],
    vocabulary.memory,
  );
  const adjusting = new Memo(
    vocabulary.memory,
    // Null is no pass: a rule holds, and may change another value.
    (table, standard, ...given): Adjusted | null | undefined => {
      const variables: Value[] = given;
      const changedBy: number[] = [];
      let value = quantity.type === 'boolean' ? standard === 1 : standard;
      let anyHolds = false;
      for (const { key, index, adjust } of steps) {
        variables[valueSlot] = value;
        try {
          const adjusted = judge(table, key, table.viewer, adjust, variables) as number | boolean | undefined;
          if (adjusted === undefined) continue;
          if (adjusted !== value) changedBy.push(index);
          value = adjusted;
        } catch (error) {
          if (!table.lenient || !(error instanceof RuleFault)) throw error;
          noteUntraced();
        }
        anyHolds = true;
      }
      return changedBy.length > 0 ? { value, changedBy } : anyHolds && passes ? null : undefined;
    },
    areOpen(exprsOf(rules)),
  );
  return (table, viewer, standard, a = 0, b = 0, c = 0, d = 0, e = 0) => {
    const key = passes === undefined ? 0 : passes.keyOf(a, b, c, d, e, 0);
    if (passes?.lets(table, key)) return standard;
    const { stepsLeft } = table;
    const adjusted = adjusting.get(table, viewer, +standard, a & maskA, b & maskB, c & maskC, d & maskD, e & maskE);
    if (adjusted === undefined) passes?.note(key, stepsLeft - table.stepsLeft);
    if (adjusted === undefined || adjusted === null) return standard;
    if (!table.isTrial) for (const index of adjusted.changedBy) table.applied[index] = 1;
    return adjusted.value;
  };
}

export function hooksOf(rules: readonly CompiledRule[], vocabulary: GameVocabulary): Hooks {
  const hang = <Name extends string, Hook>(
    shape: RuleShape,
    triggers: Readonly<Record<Name, unknown>>,
    make: (rules: readonly CompiledRule[]) => Hook,
  ): Record<Name, Hook | undefined> => {
    const entries = Object.keys(triggers).map((name) => {
      const hung = rules.filter(({ checked }) => checked.shape === shape && checked.trigger === name);
      return [name, hung.length > 0 ? make(hung) : undefined];
    });
    return Object.fromEntries(entries);
  };
  return {
    on: hang('when', EVENTS, listener),
    forbid: hang('forbid', FORBIDDABLE, (hung) => veto(hung, vocabulary)),
    adjust: hang('adjust', QUANTITIES, (hung) => adjuster(hung, vocabulary)) as Hooks['adjust'],
    replace: hang('replace', STEPS, replacer),
  };
}
