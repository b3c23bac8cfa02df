import type { PlaceLabel } from '../../scenario-schema/geometry/labels.ts';
import { isError, type Problem } from '../../scenario-schema/problems/finding.ts';
import { EXIT, Failure } from './failure.ts';

export function describeLabel({ kind, hex, direction }: PlaceLabel): string {
  return direction ? `${direction} ${kind} of ${hex}` : hex;
}

/** In the form that editors and terminals turn into a link. */
export function problemLine(file: string, { line, column, severity, message, label }: Problem): string {
  return `${file}:${line}:${column}: ${severity}: ${label ? `${describeLabel(label)}: ` : ''}${message}`;
}

export function faultyFile(file: string, problems: readonly Problem[]): Failure {
  const lines = problems.filter(isError).map((problem) => problemLine(file, problem));
  return new Failure(EXIT.fault, lines.join('\n'));
}
