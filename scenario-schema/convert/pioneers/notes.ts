import { type Finding, isError, type Problem } from '../../problems/finding.ts';
import { capFindings } from '../../read/flood.ts';
import { sortProblems } from '../../read/locate.ts';
import type { Range, SourceText } from '../../read/source-text.ts';

/** More than this are not kept, so that a file of nothing but faults is refused quickly. */
const MOST_NOTES = 1000;

type Details = Pick<Finding, 'values' | 'suggestion'>;

/** Gathers what is wrong with a `.game` file and what cannot be carried over, each at its place in the text. */
export class Notes {
  failed = false;
  private readonly findings: Finding[] = [];
  /** Where each keyword, hex and closed corner is written. */
  readonly ranges: Map<string, Range> = new Map();

  constructor(readonly source: SourceText) {}

  get flooded(): boolean {
    return this.findings.length >= MOST_NOTES;
  }

  error(code: Finding['code'], at?: Range | string, details?: Details): void {
    this.add({ code, ...details }, at);
  }

  warn(code: Finding['code'], at?: Range | string, details?: Details): void {
    this.add({ code, severity: 'warning', ...details }, at);
  }

  private add(finding: Omit<Finding, 'path'>, at?: Range | string): void {
    const isFirstError = isError(finding) && !this.failed;
    this.failed ||= isFirstError;
    if (this.flooded && !isFirstError) return;
    this.findings.push({ ...finding, path: [], span: typeof at === 'string' ? this.ranges.get(at) : at });
  }

  problems(): Problem[] {
    return sortProblems(capFindings(this.findings).map((finding) => this.source.problemAt(finding, finding.span)));
  }
}
