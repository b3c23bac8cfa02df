import type { Finding, Problem } from '../problems/finding.ts';
import { wordFinding } from '../problems/messages.ts';
import { excerpt, pointerOf } from './json-value.ts';

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Long enough for any list of choices that a person would read. */
const LONGEST_VALUE = 400;

function shortened(values: Finding['values'] = {}): Problem['values'] {
  const shorten = (value: string | number): string | number =>
    typeof value === 'string' && value.length > LONGEST_VALUE ? excerpt(value) : value;
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, shorten(value)]));
}

/** A file's text, which can say on which line and column an offset falls. */
export class SourceText {
  /** Without a byte order mark, which editors do not count as a column. */
  readonly text: string;
  private lineStarts?: number[];

  constructor(text: string) {
    this.text = text.startsWith('\ufeff') ? text.slice(1) : text;
  }

  positionOf(offset: number): { line: number; column: number } {
    if (offset === 0) return { line: 1, column: 1 };
    const starts = this.startsOfLines();
    let index = 0;
    for (let past = starts.length; past - index > 1; ) {
      const middle = (index + past) >> 1;
      if (starts[middle] <= offset) index = middle;
      else past = middle;
    }
    return { line: index + 1, column: offset - starts[index] + 1 };
  }

  offsetOf(line: number, column: number): number {
    return this.startsOfLines()[line - 1] + column - 1;
  }

  private startsOfLines(): number[] {
    this.lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    return this.lineStarts;
  }

  problemAt(finding: Finding, range: Range = { start: 0, end: 0 }): Problem {
    const { code, severity = 'error', suggestion } = finding;
    const values = shortened(finding.values);
    const end = this.positionOf(range.end);
    return {
      severity,
      message: wordFinding({ code, values, suggestion }),
      path: pointerOf(finding.path),
      ...this.positionOf(range.start),
      endLine: end.line,
      endColumn: end.column,
      code,
      values,
      ...(suggestion === undefined ? {} : { suggestion }),
      ...(finding.cause && { cause: finding.cause }),
    };
  }
}
