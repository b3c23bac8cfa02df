import type { Scenario } from '../format/scenario.ts';
import { isError, type Problem } from '../problems/finding.ts';
import { locateInParsed, sortProblems } from './locate.ts';
import { parseAuthored, spellingRemarks } from './parse-authored.ts';
import { validateValue } from './validate.ts';

export interface ScenarioReading {
  /** Present when no problem is an error. */
  readonly scenario?: Scenario;
  /** Present whenever the JSON and its schema hold, even with other errors: enough to draw and edit. */
  readonly shaped?: Scenario;
  /** In the order of the text. */
  readonly problems: Problem[];
}

/** Reads the text of a scenario file, and gives all of its problems at once. */
export function readScenario(text: string): ScenarioReading {
  const parsed = parseAuthored(text);
  if (!parsed.tree) return { problems: [...parsed.problems] };
  const { shaped, findings } = validateValue(parsed.value);
  const problems = sortProblems([...parsed.problems, ...spellingRemarks(parsed), ...locateInParsed(parsed, findings)]);
  if (!shaped || parsed.problems.length > 0) return { problems };
  return problems.some(isError) ? { shaped, problems } : { scenario: shaped, shaped, problems };
}
