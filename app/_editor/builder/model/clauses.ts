/** A condition as rows, joined by "all" or "any". Each row keeps its own text until it is edited. */
import type { AnyNode } from 'acorn';
import { operand, sourceOf, treeOf, unbracketed } from './syntax.ts';

export type Join = '&&' | '||';

export interface Row {
  readonly not: boolean;
  readonly source: string;
  /** It stays a typed field, even when menus could show it. */
  readonly typed?: boolean;
}

export interface Group {
  readonly not: boolean;
  readonly join: Join;
  readonly clauses: readonly Clause[];
}

export type Clause = Row | Group;

function operandsOf(node: AnyNode, join: Join): AnyNode[] {
  const joined = node.type === 'LogicalExpression' && node.operator === join;
  return joined ? [...operandsOf(node.left, join), node.right] : [node];
}

function clauseOf(bracketed: AnyNode, source: string): Clause {
  const whole = unbracketed(bracketed);
  const not = whole.type === 'UnaryExpression' && whole.operator === '!';
  const node = not ? unbracketed(whole.argument) : whole;
  if (node.type !== 'LogicalExpression' || node.operator === '??') return { not, source: sourceOf(node, source) };
  const join = node.operator;
  return { not, join, clauses: operandsOf(node, join).map((each) => clauseOf(each, source)) };
}

export function groupOf(source: string | undefined): Group {
  if (source === undefined) return { not: false, join: '&&', clauses: [] };
  const tree = treeOf(source);
  const clause = tree ? clauseOf(tree, source) : { not: false, source };
  return 'join' in clause && !clause.not ? clause : { not: false, join: '&&', clauses: [clause] };
}

function printJoined({ join, clauses }: Group): string {
  // "Any" gets brackets round an "all" inside it, which a reader needs though the parser does not.
  const parts = clauses.map(printClause);
  return parts.length === 1 ? parts[0] : parts.map((part) => operand(part, '&&', 'right')).join(` ${join} `);
}

export function printClause(clause: Clause): string {
  const source = 'join' in clause ? printJoined(clause) : clause.source;
  return clause.not ? `!${operand(source, '!')}` : source;
}

export function rowsIn(clause: Clause): Row[] {
  return 'join' in clause ? clause.clauses.flatMap(rowsIn) : [clause];
}
