/** Whether a scenario that can be set up is also fit to play. These are warnings: a designer may mean any of them. */
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Finding } from '../../../scenario-schema/problems/finding.ts';
import type { Table } from '../../core/table.ts';
import { findTargetTooHigh } from './points.ts';
import { findRedNumbersTogether } from './red-numbers.ts';
import { findMissingResources } from './resources.ts';
import { surveyOf } from './survey.ts';
import { findUnreachableLand, findUnreachableTokens } from './unreachable.ts';

/** `table` must be freshly dealt. */
export function findPlayFaults(table: Table): Finding[] {
  const survey = surveyOf(table);
  // With nowhere to start, everything is out of reach, and the check of founding has said why.
  const checks = survey.reach.hasStart
    ? [findUnreachableLand, findUnreachableTokens, findMissingResources, findTargetTooHigh]
    : [];
  return [...checks.flatMap((check) => check(survey)), ...findRedNumbersTogether(table)];
}

/** Rules that the rules page cannot explain to the players. */
export function findSilentRules({ overlays = [] }: Scenario): Finding[] {
  return overlays.flatMap(({ rules = [] }, overlay) =>
    rules.flatMap(({ text = '' }, rule): Finding[] => {
      const versions = typeof text === 'string' ? [text] : Object.values(text);
      if (versions.some((version) => version.trim() !== '')) return [];
      return [{ code: 'ruleWithoutText', severity: 'warning', path: ['overlays', overlay, 'rules', rule, 'text'] }];
    }),
  );
}
