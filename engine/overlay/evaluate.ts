/** Turns a checked expression into a closure. */

import type { BinaryOperator, Expr } from '../../scenario-schema/language/checked.ts';
import { isList, LARGEST_NUMBER, type ValueType } from '../../scenario-schema/language/types.ts';
import { NONE } from '../board/grid.ts';
import { type Meter, RuleFault, spend } from '../core/fault.ts';
import type { List, Value } from '../core/tasks.ts';
import { LIST_IMPLEMENTATIONS, type ListCall } from './lists.ts';
import { isTracing } from './memo.ts';

export type Evaluator<World, Result = Value> = (world: World, variables: Value[]) => Result;

/** A word's implementation. A member's first operand is the thing that it belongs to. */
export type Implementation<World, Result = Value> = (
  world: World,
  first: number,
  second: number,
  third: number,
) => Result;

/** `untraced` gives the same, more quickly, while no memo needs to know what is read. */
export type Word<World> = Implementation<World> & { readonly untraced?: Implementation<World> };

/** What the words of an expression mean. */
export interface Vocabulary<World> {
  name(type: ValueType, name: string): number;
  option(overlay: string, name: string): Value;
  global(name: string): Word<World>;
  member(of: ValueType, name: string): Word<World>;
  /** The work of an expression, with its results kept for as long as what it read stays the same. */
  remember?(work: Implementation<World>, expr: Expr): Implementation<World>;
  /** The loops compiled so far, by their text, so that one which several rules spell out is worked out once. */
  readonly loops?: Map<string, Evaluator<World>>;
}

export const EMPTY: List = [];

/** What any word gives when it is asked about `null`. */
function blankOf(type: ValueType): Value {
  return isList(type) ? EMPTY : type === 'boolean' ? false : type === 'number' ? 0 : NONE;
}

export function bounded(meter: Meter, value: number): number {
  if (Math.abs(value) > LARGEST_NUMBER) throw new RuleFault(meter.runningRule, 'overflow');
  return value | 0;
}

function divisor(meter: Meter, value: number): number {
  if (value === 0) throw new RuleFault(meter.runningRule, 'division');
  return value;
}

/** A part of an expression. The simplest are read where they lie, which is quicker than calling a closure. */
interface Operand<World> {
  /** For a constant or an arrow function's item. With neither this nor `evaluate`, it is a variable. */
  readonly cells: readonly Value[] | undefined;
  readonly index: number;
  readonly evaluate: Evaluator<World> | undefined;
}

function read<World>({ cells, index, evaluate }: Operand<World>, world: World, variables: Value[]): number {
  return (
    evaluate !== undefined ? evaluate(world, variables) : cells !== undefined ? cells[index] : variables[index]
  ) as number;
}

function constant<World>(value: Value): Operand<World> {
  return { cells: [value], index: 0, evaluate: undefined };
}

/** Division rounds down, and a remainder has the sign of the divisor, so that `a == a / b * b + a % b`. */
function combine<W extends Meter>(operator: BinaryOperator, left: Operand<W>, right: Operand<W>): Evaluator<W> {
  switch (operator) {
    case '+':
      return (world, variables) => bounded(world, read(left, world, variables) + read(right, world, variables));
    case '-':
      return (world, variables) => bounded(world, read(left, world, variables) - read(right, world, variables));
    case '*':
      return (world, variables) => bounded(world, read(left, world, variables) * read(right, world, variables));
    case '/':
      return (world, variables) =>
        Math.floor(read(left, world, variables) / divisor(world, read(right, world, variables))) | 0;
    case '%':
      return (world, variables) => {
        const dividend = read(left, world, variables);
        const by = divisor(world, read(right, world, variables));
        return (dividend - Math.floor(dividend / by) * by) | 0;
      };
    case '<':
      return (world, variables) => read(left, world, variables) < read(right, world, variables);
    case '<=':
      return (world, variables) => read(left, world, variables) <= read(right, world, variables);
    case '>':
      return (world, variables) => read(left, world, variables) > read(right, world, variables);
    case '>=':
      return (world, variables) => read(left, world, variables) >= read(right, world, variables);
    case '==':
      return (world, variables) => read(left, world, variables) === read(right, world, variables);
    case '!=':
      return (world, variables) => read(left, world, variables) !== read(right, world, variables);
    case '&&':
      return (world, variables) => read(left, world, variables) && read(right, world, variables);
    case '||':
      return (world, variables) => read(left, world, variables) || read(right, world, variables);
  }
}

type ListMethod = Extract<Expr, { op: 'listMethod' }>;

/** What no operand can be: it stands for the null of those that have none. */
const NO_NULL = -LARGEST_NUMBER - 1;

class Compiler<W extends Meter> {
  /** The current item of each enclosing arrow function. No expression can re-enter itself, so one cell each is enough. */
  private readonly items: number[] = [];

  constructor(private readonly vocabulary: Vocabulary<W>) {}

  private operand(expr: Expr | undefined): Operand<W> {
    switch (expr?.op) {
      case undefined:
      case 'null':
        return constant(NONE);
      case 'integer':
        return constant(expr.type === 'boolean' ? expr.value !== 0 : expr.value);
      case 'name':
        return constant(this.vocabulary.name(expr.type, expr.name));
      case 'option':
        return constant(this.vocabulary.option(expr.overlay, expr.name));
      case 'variable':
        return { cells: undefined, index: expr.slot, evaluate: undefined };
      case 'item':
        return { cells: this.items, index: expr.depth, evaluate: undefined };
      default:
        return { cells: undefined, index: 0, evaluate: this.compile(expr as Expr) };
    }
  }

  private call(word: Word<W>, operands: readonly Expr[], type: ValueType): Evaluator<W> {
    const { untraced = word } = word;
    const blank = blankOf(type);
    const [first, second, third] = [0, 1, 2].map((index) => this.operand(operands[index]));
    // An absent operand, or a number, never stands for null.
    const [firstNull, secondNull, thirdNull] = [0, 1, 2].map((index) =>
      (operands[index]?.type ?? 'number') === 'number' ? NO_NULL : NONE,
    );
    if (operands.length <= 1) {
      return (world, variables) => {
        const a = read(first, world, variables);
        return a === firstNull ? blank : (isTracing() ? word : untraced)(world, a, NONE, NONE);
      };
    }
    return (world, variables) => {
      const a = read(first, world, variables);
      const b = read(second, world, variables);
      const c = read(third, world, variables);
      return a === firstNull || b === secondNull || c === thirdNull
        ? blank
        : (isTracing() ? word : untraced)(world, a, b, c);
    };
  }

  private listMethod(expr: ListMethod): Evaluator<W> {
    const { items } = this;
    const { depth } = expr;
    const list = this.compile(expr.of) as Evaluator<W, List>;
    const argument = this.operand(expr.arg);
    const method = LIST_IMPLEMENTATIONS[expr.name];
    const weight = expr.arg ? sizeOf(expr.arg) : 0;
    const call: ListCall = {
      argument(world, variables, item): number {
        spend(world, weight);
        items[depth] = item;
        return read(argument, world as W, variables);
      },
      blank: blankOf(expr.type),
      dropsNull: expr.type !== 'number[]',
    };
    return (world, variables) => method(list(world, variables), call, world, variables);
  }

  /** Keeps the results of a loop, by the few things that it reads from outside itself. */
  private remembered(expr: ListMethod): Evaluator<W> {
    const evaluate = this.listMethod(expr);
    const inputs = expr.arg && this.vocabulary.remember && inputsOf(expr);
    if (!inputs || inputs.length > 3 || inputs.some(({ type }) => isList(type))) return evaluate;
    const [first, second, third] = [0, 1, 2].map((index) => this.operand(inputs[index]));
    let given: Value[] = [];
    const recall = this.vocabulary.remember?.((world) => evaluate(world, given), expr) as Implementation<W>;
    return (world, variables) => {
      given = variables;
      return recall(
        world,
        +read(first, world, variables),
        +read(second, world, variables),
        +read(third, world, variables),
      );
    };
  }

  private shared(expr: ListMethod): Evaluator<W> {
    const { loops } = this.vocabulary;
    if (!loops || expr.depth > 0) return this.remembered(expr);
    const text = JSON.stringify(expr, (key, value) => (key === 'domain' ? undefined : value));
    // It gets cells of its own for its items, since it may run in the middle of the expression that it is first met in.
    if (!loops.has(text)) loops.set(text, new Compiler(this.vocabulary).remembered(expr));
    return loops.get(text) as Evaluator<W>;
  }

  compile(expr: Expr): Evaluator<W> {
    const { vocabulary } = this;
    switch (expr.op) {
      case 'list': {
        const parts = expr.items.map((item) => this.operand(item));
        const keepsAll = expr.type === 'number[]';
        return (world, variables) =>
          parts.map((part) => read(part, world, variables)).filter((item) => keepsAll || item !== NONE);
      }
      case 'global':
        return this.call(vocabulary.global(expr.name), expr.args, expr.type);
      case 'member':
        return this.call(vocabulary.member(expr.of.type, expr.name), [expr.of, ...expr.args], expr.type);
      case 'listMethod':
        return this.shared(expr);
      case 'unary': {
        const operand = this.operand(expr.operand);
        return expr.operator === '!'
          ? (world, variables) => !read(operand, world, variables)
          : (world, variables) => 0 - read(operand, world, variables);
      }
      case 'binary':
        return combine(expr.operator, this.operand(expr.left), this.operand(expr.right));
      case 'conditional': {
        const [test, ifTrue, ifFalse] = [expr.test, expr.ifTrue, expr.ifFalse].map((part) => this.operand(part));
        return (world, variables) =>
          read(test, world, variables) ? read(ifTrue, world, variables) : read(ifFalse, world, variables);
      }
      default: {
        const simple = this.operand(expr);
        return (world, variables) => read(simple, world, variables);
      }
    }
  }
}

function partsOf(expr: Expr): readonly Expr[] {
  switch (expr.op) {
    case 'list':
      return expr.items;
    case 'global':
      return expr.args;
    case 'member':
      return [expr.of, ...expr.args];
    case 'listMethod':
      return [expr.of];
    case 'unary':
      return [expr.operand];
    case 'binary':
      return [expr.left, expr.right];
    case 'conditional':
      return [expr.test, expr.ifTrue, expr.ifFalse];
    default:
      return [];
  }
}

/** The expression and all that is within it, the arguments of list methods included. */
export function allPartsOf(expr: Expr): Expr[] {
  const argument = expr.op === 'listMethod' && expr.arg ? [expr.arg] : [];
  return [expr, ...[...partsOf(expr), ...argument].flatMap(allPartsOf)];
}

export function hasPart(expr: Expr, test: (part: Expr) => boolean): boolean {
  return allPartsOf(expr).some(test);
}

export function readsVariable(expr: Expr, slot: number): boolean {
  return hasPart(expr, (part) => part.op === 'variable' && part.slot === slot);
}

/** The variables, and the items of outer arrow functions, that a method reads. */
function inputsOf(method: ListMethod): Expr[] {
  const inputs = new Map<string, Expr>();
  for (const part of allPartsOf(method)) {
    if (part.op === 'variable') inputs.set(`variable ${part.slot}`, part);
    if (part.op === 'item' && part.depth < method.depth) inputs.set(`item ${part.depth}`, part);
  }
  return [...inputs.values()];
}

/** The steps that working an expression out once costs. The arguments of list methods are charged as they run. */
function sizeOf(expr: Expr): number {
  return partsOf(expr).reduce((sum, part) => sum + sizeOf(part), 1);
}

export function compileExpression<W extends Meter, Result = Value>(
  expr: Expr,
  vocabulary: Vocabulary<W>,
): Evaluator<W, Result> {
  const evaluate = new Compiler(vocabulary).compile(expr) as Evaluator<W, Result>;
  const size = sizeOf(expr);
  return (world, variables) => {
    spend(world, size);
    return evaluate(world, variables);
  };
}
