/** What the checker knows at one point of a half-typed expression. */
import type { AnyNode } from 'acorn';
import { ALREADY_REPORTED, type Context, checkNode } from '../check/expression.ts';
import { ExpressionFault } from '../check/expression-fault.ts';
import { parseExpression } from '../check/parse-expression.ts';
import type { Expected } from '../check/quoted-name.ts';
import type { Scope } from '../check/scope.ts';
import type { Expr } from '../language/checked.ts';
import type { FieldScope } from './scope-at.ts';
import { tokensOf } from './tokens.ts';

export interface Site {
  /** With the parameters of the arrow functions round the point. */
  readonly scope: Scope;
  readonly expected: readonly Expected[];
  /** What stands before the dot. */
  readonly receiver?: Expr;
  /** The method whose first argument begins here. */
  readonly call?: { readonly name: string; readonly of: Expr };
}

/** An open bracket, or the expression as a whole. */
interface Level {
  readonly closer: string;
  /** The bracket, earlier arguments and an arrow's head. */
  head: string;
  /** Where the operand under way begins, and what stands in for those before it. */
  from: number;
  standIn: string;
  readonly start: number;
}

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']' };
const STAND_INS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(['+', '-', '*', '/', '%', '<', '<=', '>', '>='].map((operator) => [operator, '0+'])),
  '&&': 'true&&',
  '||': 'true&&',
  '?': '',
  ':': '',
};

/** Leaves out the operands that say nothing about the end of the text, so that their faults do not matter. */
function essenceOf(before: string): { opening: string; closing: string } {
  const levels: Level[] = [{ closer: '', head: '', from: 0, standIn: '', start: 0 }];
  for (const { kind, text, start, end } of tokensOf(before)) {
    const level = levels[levels.length - 1];
    if (kind !== 'symbol') continue;
    if (text in CLOSERS) levels.push({ closer: CLOSERS[text], head: text, from: end, standIn: '', start });
    else if (text === level.closer) levels.pop();
    else if (text in STAND_INS) Object.assign(level, { from: end, standIn: STAND_INS[text] });
    else if (text === ',' || text === '=>') {
      Object.assign(level, { head: before.slice(level.start, end), from: end, standIn: '' });
    }
  }
  return {
    opening: levels
      .map(({ head, standIn, from }, depth) => head + standIn + before.slice(from, levels[depth + 1]?.start))
      .join(''),
    closing: levels
      .map(({ closer }) => closer)
      .reverse()
      .join(''),
  };
}

/** Has the checker read `before` with a blank after it. Undefined where no word can stand, or a fault is in the way. */
export function siteAfter(field: FieldScope, before: string, quoted: boolean): Site | undefined {
  const { opening, closing } = essenceOf(before);
  const source = opening + (quoted ? "''" : '$') + closing;
  const isBlank = (node: AnyNode | undefined): boolean => node?.start === opening.length;
  const ofField = (field.expected ?? []).map((type) => ({ type }));
  let site: Site | undefined;

  function visit(node: AnyNode, context: Context, expected?: Expected): void {
    const { scope } = context;
    const typed = (object: AnyNode): Expr => checkNode(object, { ...context, visit: undefined });
    if (isBlank(node)) {
      site = { ...site, scope, expected: expected && opening.trim() ? [expected] : opening.trim() ? [] : ofField };
    } else if (node.type === 'MemberExpression' && isBlank(node.property)) {
      site = { scope, expected: expected ? [expected] : [], receiver: typed(node.object) };
    } else if (
      node.type === 'CallExpression' &&
      node.callee.type === 'MemberExpression' &&
      isBlank(node.arguments[0])
    ) {
      const { object, property } = node.callee;
      site = { scope, expected: [], call: { name: source.slice(property.start, property.end), of: typed(object) } };
    }
  }

  try {
    checkNode(parseExpression(source), { source, scope: field.scope, arrows: 0, visit }, ofField[0]);
  } catch (error) {
    if (!(error instanceof ExpressionFault) && error !== ALREADY_REPORTED) throw error;
  }
  return site;
}
