/** Takes an expression apart into what one row of menus shows, and puts it together again. */
import type { AnyNode } from 'acorn';
import { ExpressionFault } from '../../../../scenario-schema/check/expression-fault.ts';
import { parseExpression } from '../../../../scenario-schema/check/parse-expression.ts';

/**
 * One menu's choice. An expression is a start, such as `seat`, `'ore'` or `area()`, and then steps, such as `.owner`,
 * `.has()` or `>=`. Arguments, and what stands right of an operator, stay text until their own menus take them apart.
 */
export interface Link {
  readonly key: string;
  readonly args: readonly string[];
}

/** The start that is a number. Its one argument is its digits. */
export const NUMBER = '#';

/** From the loosest to the tightest. */
const RANKS = [['?'], ['||'], ['&&'], ['==', '!='], ['<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%'], ['!'], ['.']];

function rankOf(operator: string): number {
  return RANKS.findIndex((operators) => operators.includes(operator));
}

export function treeOf(source: string): AnyNode | undefined {
  try {
    return parseExpression(source);
  } catch (error) {
    if (error instanceof ExpressionFault) return undefined;
    throw error;
  }
}

export function unbracketed(node: AnyNode): AnyNode {
  return node.type === 'ParenthesizedExpression' ? unbracketed(node.expression) : node;
}

export function sourceOf(node: AnyNode, source: string): string {
  const { start, end } = unbracketed(node);
  return source.slice(start, end);
}

function rankOfSource(source: string): number {
  const tree = treeOf(source);
  if (tree?.type === 'ConditionalExpression') return rankOf('?');
  if (tree?.type === 'UnaryExpression') return rankOf('!');
  const binary = tree?.type === 'BinaryExpression' || tree?.type === 'LogicalExpression';
  return rankOf(binary ? tree.operator.slice(0, 2) : '.');
}

/** Brackets an operand that would otherwise come apart beside this operator. */
export function operand(source: string, operator: string, side: 'left' | 'right' = 'left'): string {
  return rankOfSource(source) < rankOf(operator) + (side === 'right' ? 1 : 0) ? `(${source})` : source;
}

export function isOperator(key: string): boolean {
  return rankOf(key) >= 0;
}

function linksIn(bracketed: AnyNode, source: string): Link[] | undefined {
  const node = unbracketed(bracketed);
  const text = sourceOf(node, source);
  const after = (before: AnyNode, key: string, args: readonly AnyNode[]): Link[] | undefined =>
    linksIn(before, source)?.concat({ key, args: args.map((each) => sourceOf(each, source)) });
  if (/^-?\d+$/.test(text)) return [{ key: NUMBER, args: [text] }];
  switch (node.type) {
    case 'Literal':
      return [{ key: typeof node.value === 'string' ? `'${node.value}'` : text, args: [] }];
    case 'Identifier':
      return [{ key: text, args: [] }];
    case 'BinaryExpression':
      return after(node.left, node.operator.replace(/^(.=)=$/, '$1'), [node.right]);
    case 'MemberExpression':
      return node.computed ? undefined : after(node.object, `.${sourceOf(node.property, source)}`, []);
    case 'CallExpression': {
      const called = linksIn(node.callee, source);
      const last = called?.pop();
      if (!called || !last || last.args.length > 0) return undefined;
      return [...called, { key: `${last.key}()`, args: node.arguments.map((each) => sourceOf(each, source)) }];
    }
    default:
      return undefined;
  }
}

export function linksOf(source: string): Link[] | undefined {
  const tree = treeOf(source);
  return tree && linksIn(tree, source);
}

export function printLinks(links: readonly Link[]): string {
  return links.reduce((before, { key, args }) => {
    if (key === NUMBER) return args[0];
    if (isOperator(key)) return `${operand(before, key)} ${key} ${operand(args[0], key, 'right')}`;
    return (before && operand(before, '.')) + (key.endsWith('()') ? `${key.slice(0, -1)}${args.join(', ')})` : key);
  }, '');
}

export interface Arrow {
  readonly item: string;
  readonly body: string;
}

export function arrowOf(source: string): Arrow | undefined {
  const tree = treeOf(source);
  if (tree?.type !== 'ArrowFunctionExpression' || tree.async || tree.params.length !== 1) return undefined;
  const [item] = tree.params;
  return item.type === 'Identifier' ? { item: item.name, body: sourceOf(tree.body, source) } : undefined;
}

export function printArrow({ item, body }: Arrow): string {
  return `${item} => ${body}`;
}
