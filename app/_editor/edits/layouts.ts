/** Layouts and their player counts. No count is on two layouts, and no layout is without one. */
import type { Layout } from '../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';

/** Counts that cannot all be taken away, since some layout would be left with none. */
export function wouldEmptyALayout(layouts: readonly Layout[], counts: readonly number[]): boolean {
  return layouts.some(({ players }) => players.every((count) => counts.includes(count)));
}

/** Takes the counts from whichever layouts have them. It does nothing if that would leave one without players. */
export function setPlayers(scenario: Scenario, layout: Layout, counts: readonly number[]): boolean {
  const others = scenario.layouts.filter((other) => other !== layout);
  if (counts.length === 0 || wouldEmptyALayout(others, counts)) return false;
  for (const other of others) other.players = other.players.filter((count) => !counts.includes(count));
  layout.players = [...counts].sort((a, b) => a - b);
  return true;
}

export function addLayout(scenario: Scenario, layout: Layout): void {
  if (setPlayers(scenario, layout, layout.players)) scenario.layouts.push(layout);
}

/** The last layout stays. */
export function removeLayout(scenario: Scenario, index: number): void {
  if (scenario.layouts.length > 1) scenario.layouts.splice(index, 1);
}
