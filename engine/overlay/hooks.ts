/** Hangs compiled rules on the hooks that the modules call. */

import type { RuleShape } from '../../scenario-schema/format/rule.ts';
import type { Expr } from '../../scenario-schema/language/checked.ts';
import { EVENTS, FORBIDDABLE, QUANTITIES, STEPS } from '../../scenario-schema/language/triggers.ts';
import { RuleFault, spend } from '../core/fault.ts';
import { ALL_SEEING } from '../core/ids.ts';
import type { Adjuster, Hooks, Listener, Replacer, Veto } from '../core/ruleset.ts';
import type { Table } from '../core/table.ts';
import type { Value } from '../core/tasks.ts';
import { type CompiledRule, judge, PAST_CONDITION } from './compiled-rule.ts';
import { compileExpression, type Evaluator, type Vocabulary } from './evaluate.ts';
import { frameOf, variablesFor } from './frames.ts';

function listener(rules: readonly CompiledRule[]): Listener {
  const lastFirst = rules.toReversed();
  const steps = rules.reduce((sum, { program }) => sum + program.slots, 0);
  return (table, ...given) => {
    spend(table, steps);
    for (const { program } of lastFirst) table.tasks.push(frameOf(program, variablesFor(program.slots, given)));
  };
}

/** A move is judged by what its maker, the first variable, may know. */
function veto(rules: readonly CompiledRule[]): Veto {
  return (table, ...given) => {
    for (const { key, index, holds } of rules) {
      if (!judge(table, key, given[0], holds, given)) continue;
      table.applied[index] = 1;
      return key;
    }
    return null;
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

function adjuster(rules: readonly CompiledRule[], vocabulary: Vocabulary<Table>): Adjuster<Value> {
  const steps = rules.map(({ key, index, holds, checked }) => {
    const to = compileExpression<Table>(checked.to as Expr, vocabulary);
    const adjust: Evaluator<Table, Value | undefined> = (table, variables) =>
      holds(table, variables) ? to(table, variables) : undefined;
    return { key, index, adjust };
  });
  return (table, viewer, standard, ...given) => {
    const variables: Value[] = given;
    const valueSlot = given.length;
    let value = standard;
    for (const { key, index, adjust } of steps) {
      variables[valueSlot] = value;
      try {
        const adjusted = judge(table, key, viewer, adjust, variables) ?? value;
        if (adjusted !== value) table.applied[index] = 1;
        value = adjusted;
      } catch (error) {
        if (!table.lenient || !(error instanceof RuleFault)) throw error;
      }
    }
    return value;
  };
}

export function hooksOf(rules: readonly CompiledRule[], vocabulary: Vocabulary<Table>): Hooks {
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
    forbid: hang('forbid', FORBIDDABLE, veto),
    adjust: hang('adjust', QUANTITIES, (hung) => adjuster(hung, vocabulary)) as Hooks['adjust'],
    replace: hang('replace', STEPS, replacer),
  };
}
