import { EXPANSIONS, type Expansion } from '../../scenario-schema/format/names.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';

export function expansionsOf(scenario: Scenario, need: 'required' | 'optional'): Expansion[] {
  return EXPANSIONS.filter((expansion) => scenario.expansions?.[expansion] === need);
}

function ruleCount(scenario: Scenario): number {
  return (scenario.overlays ?? []).flatMap((overlay) => overlay.rules ?? []).length;
}

/** By how many boxes a table must own, then by how many new rules it must learn. */
export function simplestFirst<Entry extends { readonly scenario: Scenario }>(entries: readonly Entry[]): Entry[] {
  return entries.toSorted(
    ({ scenario: a }, { scenario: b }) =>
      expansionsOf(a, 'required').length - expansionsOf(b, 'required').length || ruleCount(a) - ruleCount(b),
  );
}
