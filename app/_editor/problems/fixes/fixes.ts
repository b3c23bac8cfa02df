/** The fixes on offer for the problems of one text. */
import type { Problem } from '../../../../scenario-schema/problems/finding.ts';
import { pathOf } from '../../../../scenario-schema/read/json-value.ts';
import { parseAuthored } from '../../../../scenario-schema/read/parse-authored.ts';
import type { ScenarioReading } from '../../../../scenario-schema/read/read-scenario.ts';
import { type Case, editing, type Fix, type Fixers } from './fix.ts';
import { NUMBER_FIXERS } from './number-fixes.ts';
import { PLACEMENT_FIXERS } from './placement-fixes.ts';
import { lowerTarget, requireSeafarers } from './setting-fixes.ts';
import { spellingFixes } from './spelling-fixes.ts';

const FIXERS: Fixers = { ...NUMBER_FIXERS, ...PLACEMENT_FIXERS, targetTooHigh: lowerTarget };

function fixesOfCase(found: Case): Fix[] {
  const [section, index] = found.path;
  if (section === 'examples') return [editing('removeExample', ({ examples }) => examples?.splice(Number(index), 1))];
  return [...requireSeafarers(found), ...(FIXERS[found.problem.code]?.(found) ?? [])];
}

/** `reading` and the problems must be those of `text`. */
export function fixFinder(text: string, { scenario, shaped }: ScenarioReading): (problem: Problem) => Fix[] {
  let parsed: ReturnType<typeof parseAuthored> | undefined;
  return (problem) => {
    parsed ??= parseAuthored(text);
    const path = pathOf(problem.path, parsed.value);
    return [
      ...spellingFixes(problem, path, parsed.value, parsed.source),
      ...(shaped ? fixesOfCase({ problem, path, scenario: shaped, playable: scenario !== undefined }) : []),
    ];
  };
}
