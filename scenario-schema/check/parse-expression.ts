import { type Expression, parseExpressionAt } from 'acorn';
import { LIMITS } from '../format/limits.ts';
import { fail } from './expression-fault.ts';

function refuseDeepBrackets(source: string): void {
  let depth = 0;
  for (let index = 0; index < source.length; index++) {
    if ('([{'.includes(source[index])) depth += 1;
    else if (')]}'.includes(source[index])) depth -= 1;
    if (depth > LIMITS.nesting) fail({ start: index, end: index + 1 }, 'expressionTooDeep', { limit: LIMITS.nesting });
  }
}

/** Parses only: nothing here is ever run as JavaScript. */
export function parseExpression(source: string): Expression {
  refuseDeepBrackets(source);
  let tree: Expression;
  try {
    tree = parseExpressionAt(source, 0, { ecmaVersion: 2020, preserveParens: true });
  } catch (error) {
    const { pos = 0, message } = error as SyntaxError & { pos?: number };
    if (pos >= source.trimEnd().length) fail({ start: 0, end: source.length }, 'expressionUnfinished');
    const fault = message.startsWith('Unterminated string') ? 'quote' : 'unexpected';
    fail({ start: pos, end: pos + 1 }, 'expressionSyntax', { fault, found: source[pos] });
  }
  const rest = source.slice(tree.end).trim();
  if (rest) {
    const start = source.indexOf(rest, tree.end);
    fail({ start, end: source.length }, 'expressionSyntax', { fault: 'operator', found: rest.slice(0, 20) });
  }
  return tree;
}
