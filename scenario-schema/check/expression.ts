/** Types an expression against the vocabulary. */
import type * as acorn from 'acorn';
import type { Expression } from '../format/basics.ts';
import { LIMITS } from '../format/limits.ts';
import type { BinaryOperator, Expr } from '../language/checked.ts';
import { isList, itemType, LARGEST_NUMBER, type ValueType } from '../language/types.ts';
import type { Path } from '../problems/finding.ts';
import { ExpressionFault, fail } from './expression-fault.ts';
import { parseExpression } from './parse-expression.ts';
import { checkQuotedName, type Expected } from './quoted-name.ts';
import type { Scope } from './scope.ts';
import { checkCall, checkIdentifier, checkMember } from './words.ts';

export interface Context {
  readonly source: string;
  readonly scope: Scope;
  /** How many arrow functions enclose this point. */
  readonly arrows: number;
  /** Hears of each node before it is checked. */
  readonly visit?: (node: acorn.AnyNode, context: Context, expected?: Expected) => void;
}

const ARITHMETIC = ['+', '-', '*', '/', '%'];
const ORDERING = ['<', '<=', '>', '>='];
const EQUALITY = ['==', '!=', '===', '!=='];
/** The second list of each pair starts with the first, so their values agree. */
const WIDER: Partial<Record<ValueType, ValueType>> = { resource: 'harbor', piece: 'purchase' };

export function fits(found: ValueType, wanted: ValueType): boolean {
  return found === wanted || WIDER[found] === wanted;
}

function unsupported(node: acorn.Node, { source }: Context): never {
  fail(node, 'expressionUnsupported', { source: source.slice(node.start, node.end).slice(0, 40) });
}

function mismatch(at: Pick<acorn.Node, 'start' | 'end'>, found: ValueType, wanted: readonly ValueType[]): never {
  if (wanted.length === 1 && wanted[0] === 'boolean') fail(at, 'notCondition', { found });
  fail(at, 'wrongType', { found, expected: wanted.join(' or ') });
}

/** Whether a node takes its type from its surroundings. */
function isOpen(node: acorn.AnyNode): boolean {
  if (node.type === 'ParenthesizedExpression') return isOpen(node.expression);
  if (node.type === 'ArrayExpression') return node.elements.every((item) => item !== null && isOpen(item));
  return node.type === 'Literal' && (typeof node.value === 'string' || node.raw === 'null');
}

export function checkAs(node: acorn.AnyNode, context: Context, expected: Expected): Expr {
  const expr = checkNode(node, context, expected);
  return fits(expr.type, expected.type) ? expr : mismatch(node, expr.type, [expected.type]);
}

/** Checks two nodes that must agree, starting with the one that has a type of its own. */
function checkPair(first: acorn.AnyNode, second: acorn.AnyNode, context: Context, expected?: Expected): [Expr, Expr] {
  const swapped = isOpen(first) && !isOpen(second);
  const [leading, following] = swapped ? [second, first] : [first, second];
  const lead = checkNode(leading, context, expected);
  const follow = checkNode(following, context, lead);
  if (!fits(follow.type, lead.type) && !fits(lead.type, follow.type)) mismatch(following, follow.type, [lead.type]);
  return swapped ? [follow, lead] : [lead, follow];
}

function checkLiteral(node: acorn.Literal, context: Context, expected?: Expected): Expr {
  const { value } = node;
  if (typeof value === 'string') return checkQuotedName(value, node, context.scope.known, expected);
  if (typeof value === 'boolean') return { op: 'integer', type: 'boolean', value: Number(value) };
  if (typeof value === 'number') {
    if (!Number.isInteger(value) || Math.abs(value) > LARGEST_NUMBER) fail(node, 'notWhole', { limit: LARGEST_NUMBER });
    return { op: 'integer', type: 'number', value };
  }
  if (node.raw !== 'null') unsupported(node, context);
  if (!expected) fail(node, 'unclearType', { source: 'null' });
  if (expected.type === 'number' || expected.type === 'boolean' || isList(expected.type)) {
    fail(node, 'wrongType', { found: 'null', expected: expected.type });
  }
  return { op: 'null', type: expected.type };
}

function checkList(node: acorn.ArrayExpression, context: Context, expected?: Expected): Expr {
  let item: Expected | undefined = expected && { type: itemType(expected.type), domain: expected.domain };
  const items = node.elements.map((element) => {
    if (!element || element.type === 'SpreadElement') unsupported(element ?? node, context);
    const expr = item ? checkAs(element, context, item) : checkNode(element, context);
    if (isList(expr.type)) fail(element, 'listOfLists');
    item ??= expr;
    return expr;
  });
  if (!item) fail(node, 'unclearType', { source: '[]' });
  return { op: 'list', type: `${itemType(item.type)}[]`, items };
}

function checkBinary(node: acorn.BinaryExpression | acorn.LogicalExpression, context: Context): Expr {
  if (EQUALITY.includes(node.operator)) {
    const [left, right] = checkPair(node.left, node.right, context);
    if (isList(left.type)) fail(node, 'listsNotComparable');
    return { op: 'binary', type: 'boolean', operator: node.operator.slice(0, 2) as BinaryOperator, left, right };
  }
  const logical = node.operator === '&&' || node.operator === '||';
  const arithmetic = ARITHMETIC.includes(node.operator);
  if (!logical && !arithmetic && !ORDERING.includes(node.operator)) unsupported(node, context);
  const operand: Expected = { type: logical ? 'boolean' : 'number' };
  return {
    op: 'binary',
    type: arithmetic ? 'number' : 'boolean',
    operator: node.operator as BinaryOperator,
    left: checkAs(node.left, context, operand),
    right: checkAs(node.right, context, operand),
  };
}

/** `expected` only guides names, nulls and empty lists; the caller judges the result. */
export function checkNode(node: acorn.AnyNode, context: Context, expected?: Expected): Expr {
  context.visit?.(node, context, expected);
  switch (node.type) {
    case 'ParenthesizedExpression':
      return checkNode(node.expression, context, expected);
    case 'Literal':
      return checkLiteral(node, context, expected);
    case 'ArrayExpression':
      return checkList(node, context, expected);
    case 'Identifier':
      return checkIdentifier(node, context);
    case 'MemberExpression':
      return node.computed ? unsupported(node, context) : checkMember(node, undefined, context);
    case 'CallExpression':
      if (node.callee.type === 'Identifier') return checkCall(node.callee, node, context);
      if (node.callee.type === 'MemberExpression' && !node.callee.computed)
        return checkMember(node.callee, node, context);
      return unsupported(node, context);
    case 'UnaryExpression': {
      if (node.operator !== '!' && node.operator !== '-') unsupported(node, context);
      const type = node.operator === '!' ? 'boolean' : 'number';
      return { op: 'unary', type, operator: node.operator, operand: checkAs(node.argument, context, { type }) };
    }
    case 'BinaryExpression':
    case 'LogicalExpression':
      return checkBinary(node, context);
    case 'ConditionalExpression': {
      const test = checkAs(node.test, context, { type: 'boolean' });
      const [ifTrue, ifFalse] = checkPair(node.consequent, node.alternate, context, expected);
      const type = fits(ifFalse.type, ifTrue.type) ? ifTrue.type : ifFalse.type;
      return { op: 'conditional', type, test, ifTrue, ifFalse };
    }
    case 'AssignmentExpression':
      return fail(node, 'assignment');
    default:
      return unsupported(node, context);
  }
}

/** Thrown for a name whose definition has been reported already. */
export const ALREADY_REPORTED: unique symbol = Symbol('already reported');

/**
 * Checks a field that holds an expression of one of `types`, or of any type when none is listed.
 * A fault is reported to the scope, and gives `undefined`.
 */
export function checkExpression(
  value: Expression,
  types: readonly ValueType[],
  scope: Scope,
  path: Path,
): Expr | undefined {
  scope.watch?.(path, scope, { expected: types });
  const source = String(value);
  try {
    if (source.length > LIMITS.expressionLength)
      fail({ start: 0, end: 1 }, 'expressionTooDeep', { limit: LIMITS.nesting });
    const tree = parseExpression(source);
    const guide =
      types.length === 1 || (types.length > 0 && !isOpen(tree)) || types[0] === 'harbor' ? types[0] : undefined;
    const expr = checkNode(tree, { source, scope, arrows: 0 }, guide && { type: guide });
    if (types.length > 0 && !types.some((type) => fits(expr.type, type))) mismatch(tree, expr.type, types);
    return expr;
  } catch (error) {
    if (error instanceof ExpressionFault) {
      scope.report({ ...error.finding, path, span: typeof value === 'string' ? error.finding.span : undefined });
    } else if (error !== ALREADY_REPORTED) throw error;
    return undefined;
  }
}
