/** Works out the fields of a plain effect, in the form that its implementation expects. */
import type { CheckedEffect, Expr } from '../../scenario-schema/language/checked.ts';
import { EFFECTS, type EffectWord, type Parameter } from '../../scenario-schema/language/effects.ts';
import { isList } from '../../scenario-schema/language/types.ts';
import { NONE } from '../board/grid.ts';
import { spend } from '../core/fault.ts';
import { GOOD_COUNT } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import type { List, Value } from '../core/tasks.ts';
import type { HolderType } from './catalog.ts';
import { EFFECT_IMPLEMENTATIONS, TAKE_NULL } from './effects.ts';
import { compileExpression, EMPTY, type Evaluator, type Vocabulary } from './evaluate.ts';
import type { Instruction } from './frames.ts';
import { distinct } from './lists.ts';
import { holderOf } from './tokens.ts';

/** What an effect pays for each item that it is given: a named list is free to read, but not to act on. */
const ITEM_STEPS = 10;

function compileField(parameter: Parameter, expr: Expr, vocabulary: Vocabulary<Table>): Evaluator<Table> {
  const evaluate = compileExpression<Table, number>(expr, vocabulary);
  const converted =
    (convert: (value: number, table: Table) => Value): Evaluator<Table> =>
    (table, variables) =>
      convert(evaluate(table, variables), table);
  const types = parameter.form === 'expression' ? parameter.types : [];
  if (isList(expr.type)) {
    return (table, variables) => {
      const list = evaluate(table, variables) as Value as List;
      spend(table, ITEM_STEPS * list.length);
      // Numbers may repeat, but a thing is acted on once, however often it is listed.
      return expr.type === 'number[]' ? list : distinct(list);
    };
  }
  if (parameter.form === 'cards')
    return converted((resource) => Array.from({ length: GOOD_COUNT }, (_, each) => (each === resource ? 1 : 0)));
  if (types.some(isList)) return converted((item) => (item === NONE ? EMPTY : [item]));
  if (types.includes('corner') && types.includes('edge') && !types.includes('game')) {
    return converted((id, table) => holderOf(table, expr.type as HolderType, id));
  }
  return expr.type === 'hex' ? converted((hex, table) => (hex === table.grid.frame ? NONE : hex)) : evaluate;
}

export function compilePlainEffect({ name, args }: CheckedEffect, vocabulary: Vocabulary<Table>): Instruction {
  const word: EffectWord = EFFECTS[name];
  const run = EFFECT_IMPLEMENTATIONS[name as keyof typeof EFFECT_IMPLEMENTATIONS] as (
    table: Table,
    fields: Record<string, Value>,
  ) => void;
  // No effect runs in the middle of another, so one record serves every time.
  const given: Record<string, Value> = Object.fromEntries(Object.keys(word.params).map((field) => [field, NONE]));
  const fields = Object.entries(args).map(([field, expr]) => ({
    field,
    evaluate: compileField(word.params[field], expr, vocabulary),
    needed: expr.type !== 'number' && !TAKE_NULL.includes(name),
  }));
  return (table, { values }) => {
    for (const { field, evaluate, needed } of fields) {
      given[field] = evaluate(table, values);
      if (needed && given[field] === NONE) return;
    }
    run(table, given);
  };
}
