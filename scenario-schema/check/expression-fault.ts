import type { Node } from 'acorn';
import type { Finding } from '../problems/finding.ts';
import type { ProblemCode } from '../problems/messages.ts';

/** Ends the check of one expression. It is caught and reported as a finding, so it carries no stack. */
export class ExpressionFault {
  constructor(readonly finding: Omit<Finding, 'path'>) {}
}

export function fail(
  at: Pick<Node, 'start' | 'end'>,
  code: ProblemCode,
  values?: Finding['values'],
  suggestion?: string,
): never {
  throw new ExpressionFault({ code, values, suggestion, span: { start: at.start, end: at.end } });
}
