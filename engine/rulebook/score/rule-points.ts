/** Works out what a rule of points gives, when that depends on one thing that a player can count. */
import type { CheckedRule, Expr } from '../../../scenario-schema/language/checked.ts';
import { RuleFault, STEP_BUDGET } from '../../core/fault.ts';
import type { Value } from '../../core/tasks.ts';
import { allPartsOf, compileExpression } from '../../overlay/evaluate.ts';
import type { Figures } from '../../setup/figures.ts';

/** The slots of a rule of points. */
const SEAT = 0;
const VALUE = 1;

export interface Counted {
  readonly of: 'token' | 'counter';
  readonly id: string;
}

const isVariable = (expr: Expr, slot: number): boolean => expr.op === 'variable' && expr.slot === slot;

function wordsOf({ lets, condition, to }: CheckedRule): Expr[] {
  return [...lets.map(({ value }) => value), condition, to].flatMap((expr) => (expr ? allPartsOf(expr) : []));
}

function addsToValue(expr: Expr): boolean {
  if (expr.op !== 'binary') return isVariable(expr, VALUE);
  if (expr.operator === '+') return addsToValue(expr.left) || addsToValue(expr.right);
  return expr.operator === '-' && addsToValue(expr.left);
}

function countedBy(expr: Expr): Counted | undefined {
  if (expr.op !== 'member' || !isVariable(expr.of, SEAT) || expr.args.length !== 1) return undefined;
  const [what] = expr.args;
  if (what.op !== 'name') return undefined;
  if (expr.name === 'counter') return { of: 'counter', id: what.name };
  return ['count', 'has', 'tokens'].includes(expr.name) ? { of: 'token', id: what.name } : undefined;
}

const isTokenValue = (expr: Expr): boolean => expr.op === 'member' && expr.name === 'value' && expr.of.type === 'token';

/** The different values that its tokens have. With more than one, a count does not say what they are worth. */
function valuesOf({ id }: Counted, { faces }: Figures): number[] {
  return [...new Set(faces.filter(({ kind, count }) => kind === id && count > 0).map(({ value }) => value))];
}

/** Nothing, unless the rule only adds to the score, and reads no more of the game than one count of the player's. */
export function countedIn(rule: CheckedRule, figures: Figures): Counted | undefined {
  if (rule.trigger !== 'points' || !rule.to || !addsToValue(rule.to)) return undefined;
  const words = wordsOf(rule);
  if (words.filter((word) => isVariable(word, VALUE)).length > 1) return undefined;
  if (words.some((word) => word.op === 'global' && !figures.constants.global(word.name))) return undefined;
  const counts = words.filter((word) => word.op === 'member' && !isTokenValue(word)).map(countedBy);
  const [first] = counts;
  if (!first || (words.some(isTokenValue) && valuesOf(first, figures).length > 1)) return undefined;
  return counts.every((each) => each && each.of === first.of && each.id === first.id) ? first : undefined;
}

/** For each count up to `most`, by the rule's own expressions. Nothing if one of them cannot be worked out. */
export function pointsByCount(
  rule: CheckedRule,
  counted: Counted,
  most: number,
  figures: Figures,
): number[] | undefined {
  let count = 0;
  const [value] = valuesOf(counted, figures);
  const members: Record<string, () => Value> = {
    count: () => count,
    counter: () => count,
    has: () => count > 0,
    tokens: () => Array.from({ length: count }, (_, token) => token),
    value: () => value,
  };
  const vocabulary: Figures['constants'] = {
    ...figures.constants,
    member: (_of, name) => members[name],
  };
  const lets = rule.lets.map(({ slot, value }) => ({ slot, evaluate: compileExpression(value, vocabulary) }));
  const [applies, to] = [rule.condition, rule.to].map((expr) => expr && compileExpression(expr, vocabulary));
  const meter = { stepsLeft: STEP_BUDGET, runningRule: rule.key };
  const points: number[] = [];
  try {
    for (; count <= most; count++) {
      const variables: Value[] = new Array(rule.slots).fill(0);
      for (const { slot, evaluate } of lets) variables[slot] = evaluate(meter, variables);
      points.push(!applies || applies(meter, variables) ? Number(to?.(meter, variables)) : 0);
    }
    return points;
  } catch (error) {
    if (error instanceof RuleFault) return undefined;
    throw error;
  }
}
