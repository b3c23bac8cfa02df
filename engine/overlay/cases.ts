/** Telling from a move's sort alone, such as its piece, which rules cannot hold for it. */
import type { CheckedRule, Expr } from '../../scenario-schema/language/checked.ts';
import type { Vocabulary } from './evaluate.ts';

/** By slot: the values of the variables that are known. */
export type Known = readonly (number | undefined)[];

/** Undefined once anything else would have to be worked out, since that might fail. */
function foresee(expr: Expr, known: Known, names: Pick<Vocabulary<unknown>, 'name'>): number | boolean | undefined {
  if (expr.op === 'variable') return known[expr.slot];
  if (expr.op === 'name') return names.name(expr.type, expr.name);
  if (expr.op !== 'binary') return undefined;
  const left = foresee(expr.left, known, names);
  if (left === undefined) return undefined;
  if (expr.operator === '&&') return left && foresee(expr.right, known, names);
  if (expr.operator === '||') return left || foresee(expr.right, known, names);
  const right = foresee(expr.right, known, names);
  if (right === undefined) return undefined;
  return expr.operator === '==' ? left === right : expr.operator === '!=' ? left !== right : undefined;
}

export function mayHold(
  { lets, condition }: CheckedRule,
  known: Known,
  names: Pick<Vocabulary<unknown>, 'name'>,
): boolean {
  return lets.length > 0 || !condition || foresee(condition, known, names) !== false;
}
