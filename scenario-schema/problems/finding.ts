import type { PlaceLabel } from '../geometry/labels.ts';
import type { ProblemCode } from './messages.ts';

/** The keys and indexes that lead from the top of the file to a value. */
export type Path = readonly (string | number)[];

export type Severity = 'error' | 'warning';

/** A fault as a check reports it, before it is worded and found in the text. */
export interface Finding {
  readonly code: ProblemCode;
  readonly path: Path;
  /** What the message's placeholders stand for. */
  readonly values?: Readonly<Record<string, string | number>>;
  /** An error unless stated. */
  readonly severity?: Severity;
  /** The nearest known word, offered after the message. */
  readonly suggestion?: string;
  /** What the English in `values.reason` says, for other languages to word. */
  readonly cause?: Wordable;
  /** The hex, corner or edge concerned, where the path does not already name it. */
  readonly place?: string;
  /** The fault is in the last key of the path, not in its value. */
  readonly inKey?: boolean;
  /** The part of a string value that is at fault. */
  readonly span?: { readonly start: number; readonly end: number };
}

export type Wordable = Pick<Finding, 'code' | 'values' | 'suggestion' | 'cause'>;

/** A fault as people and programs receive it. */
export interface Problem extends Pick<Finding, 'code' | 'suggestion' | 'place' | 'cause'> {
  readonly severity: Severity;
  /** An English sentence. Other languages word `code` and `values` themselves. */
  readonly message: string;
  readonly values: Readonly<Record<string, string | number>>;
  /** A JSON Pointer, such as `/layouts/0/hexes/2,0/terrain`. */
  readonly path: string;
  /** Counted from 1. */
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  /** The index of the layout that `place` is on. */
  readonly layout?: number;
  /** What people call `place`. */
  readonly label?: PlaceLabel;
}

export function isError(finding: Pick<Finding, 'severity'>): boolean {
  return finding.severity !== 'warning';
}
