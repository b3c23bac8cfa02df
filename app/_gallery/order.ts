import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { expansionsOf } from '../../scenario-schema/format/scenario.ts';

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
