import { demoOf, pathInOverlay } from '../format/library.ts';
import type { Overlay } from '../format/overlay.ts';
import { isError } from '../problems/finding.ts';
import { isObject } from './json-value.ts';
import { locateInParsed, sortProblems } from './locate.ts';
import { parseAuthored, spellingRemarks } from './parse-authored.ts';
import type { ScenarioReading } from './read-scenario.ts';
import { validateValue } from './validate.ts';

/** Reads a library overlay's file as the scenario that demonstrates it. Undefined for any other text. */
export function readOverlay(text: string, library: () => readonly Overlay[]): ScenarioReading | undefined {
  const parsed = parseAuthored(text);
  if (!parsed.tree || !isObject(parsed.value) || !isObject(parsed.value.demo) || 'layouts' in parsed.value)
    return undefined;
  const overlay = parsed.value as unknown as Overlay;
  const { shaped, findings } = validateValue(demoOf(overlay, Array.isArray(overlay.needs) ? library() : []));
  const located = locateInParsed(
    parsed,
    findings.map((finding) => ({ ...finding, path: pathInOverlay(finding.path) })),
  );
  const problems = sortProblems([...parsed.problems, ...spellingRemarks(parsed), ...located]);
  return { scenario: problems.some(isError) ? undefined : shaped, shaped, problems };
}
