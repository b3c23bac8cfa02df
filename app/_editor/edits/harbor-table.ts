import { harborPoolOf, type Layout } from '../../../scenario-schema/format/layout.ts';
import { HARBORS, type Harbor } from '../../../scenario-schema/format/names.ts';
import { sumOf } from '../../../scenario-schema/sum.ts';
import { randomHarborsOf, setLayoutPart } from './placements.ts';
import { addCount, type Counts, mostBy, setCount } from './records.ts';

/** A layout without a table of its own has the standard mix. */
export function harborCountsOf(layout: Layout): Counts {
  if (layout.harborTable) return layout.harborTable;
  const table = {};
  for (const harbor of harborPoolOf(layout)) addCount(table, harbor, 1);
  return table;
}

/** The layout gets a table with the first change. */
export function setHarborCount(layout: Layout, harbor: string, count: number): void {
  const table = harborCountsOf(layout);
  setCount(table, harbor, count);
  setLayoutPart(layout, 'harborTable', table);
}

/** Adds or takes entries, each time moving closest to the standard mix of four generic harbors and one of each other. */
export function fitHarbors(layout: Layout): void {
  const table = harborCountsOf(layout);
  const share = (harbor: Harbor, change: number): number =>
    ((table[harbor] ?? 0) + change / 2) / (harbor === 'generic' ? 4 : 1);
  const spare = sumOf(Object.values(table)) - randomHarborsOf(layout);
  const change = spare > 0 ? -1 : 1;
  for (let left = Math.abs(spare); left > 0; left--) {
    addCount(table, mostBy(HARBORS, (harbor) => -change * share(harbor, change)) ?? 'generic', change);
  }
  setLayoutPart(layout, 'harborTable', table);
}
