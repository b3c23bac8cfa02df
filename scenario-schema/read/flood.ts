import { type Finding, isError } from '../problems/finding.ts';

/** Nobody reads more problems than this in one go. */
export const MOST_PROBLEMS = 200;
/** One slip, repeated on every hex, must leave room for the other kinds. */
const MOST_OF_A_KIND = 50;

/** Keeps a long list readable. Errors go before warnings, and a last finding says that some were left out. */
export function capFindings(findings: readonly Finding[]): Finding[] {
  if (findings.length <= MOST_PROBLEMS) return [...findings];
  const counts = new Map<string, number>();
  const varied = findings.filter(({ code }) => {
    const count = counts.get(code) ?? 0;
    counts.set(code, count + 1);
    return count < MOST_OF_A_KIND && code !== 'moreProblems';
  });
  const kept = [...varied.filter(isError), ...varied.filter((each) => !isError(each))].slice(0, MOST_PROBLEMS - 1);
  return [...kept, { code: 'moreProblems', severity: 'warning', path: [], values: { shown: kept.length } }];
}
