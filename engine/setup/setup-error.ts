import type { Finding } from '../../scenario-schema/problems/finding.ts';
import { wordFinding } from '../../scenario-schema/problems/messages.ts';

/** A scenario cannot be set up as asked. A finding with an empty path is about the request, not the file. */
export class SetupError extends Error {
  override readonly name = 'SetupError';

  constructor(readonly findings: readonly Finding[]) {
    super(findings.map(wordFinding).join('\n'));
  }
}

export function throwIfAny(findings: readonly Finding[]): void {
  if (findings.length > 0) throw new SetupError(findings);
}

/** Undefined when the scenario cannot be set up for the work. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof SetupError) return undefined;
    throw error;
  }
}
