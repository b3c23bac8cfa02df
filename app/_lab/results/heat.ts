import type { Report } from '../../../engine/playtest/report-types.ts';

const HEAT_MAPS = ['starts', 'winningStarts', 'buildings', 'unused', 'sunk'] as const;
export type HeatMapName = (typeof HEAT_MAPS)[number];

/** A share of fewer starts than this is mostly luck. */
export const LEAST_STARTS = 30;
const STEPS = 6;
const STEP_WIDTHS = [1, 2, 3, 4, 5, 8, 10, 12];
const WIDEST_STEP = 15;

export interface HeatCell {
  readonly place: string;
  readonly count: number;
  readonly of: number;
  readonly percent: number;
}

export interface Heat {
  /** The hottest first. */
  readonly cells: readonly HeatCell[];
  /** The least percent of each step of the scale. */
  readonly steps: readonly number[];
}

/** Most scenarios sink nothing, and need no map of it. */
export function heatMapsOf({ heat }: Report): HeatMapName[] {
  return HEAT_MAPS.filter((map) => map !== 'sunk' || Object.keys(heat.sunk).length > 0);
}

function countsOf({ heat, games }: Report, map: HeatMapName): (readonly [string, number, number])[] {
  if (map === 'unused') return Object.entries(heat.land).map(([hex, land]) => [hex, land.unused, land.games]);
  if (map !== 'winningStarts') return Object.entries(heat[map]).map(([place, count]) => [place, count, games]);
  return Object.entries(heat.starts)
    .filter(([, starts]) => starts >= LEAST_STARTS)
    .map(([corner, starts]) => [corner, heat.winningStarts[corner] ?? 0, starts]);
}

export function heatOf(report: Report, map: HeatMapName): Heat {
  const cells = countsOf(report, map)
    .map(([place, count, of]) => ({ place, count, of, percent: Math.round((100 * count) / of) }))
    .sort((a, b) => b.count / b.of - a.count / a.of);
  const most = cells.at(0)?.percent ?? 0;
  // Unused land has one scale for all boards, so that a board that is well used looks pale.
  const width = (map !== 'unused' && STEP_WIDTHS.find((each) => each * STEPS > most)) || WIDEST_STEP;
  return { cells, steps: Array.from({ length: STEPS }, (_, step) => step * width) };
}
