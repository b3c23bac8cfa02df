/** The arithmetic of a region's tables, for the checks and for the editor's running totals. */
import { type HexSpec, type Layout, numberCountsOf, type Region } from '../format/layout.ts';
import type { Scenario } from '../format/scenario.ts';
import { terrainsOf } from '../format/terrains.ts';

export interface RegionTotals {
  /** All the hexes of the region. */
  readonly hexes: number;
  /** Those without a fixed terrain, and the terrains that the table has for them. */
  readonly terrainsNeeded: number;
  readonly terrainsListed: number;
  /** The most hexes that a deal can leave in need of a number, and the numbers that the table has for them. */
  readonly numbersNeeded: number;
  readonly numbersListed: number;
}

export function sumOf(counts: Iterable<number | undefined>): number {
  return [...counts].reduce<number>((sum, count = 0) => sum + count, 0);
}

export function regionOf({ regions = {} }: Layout, id: string | undefined): Region | undefined {
  return id !== undefined && Object.hasOwn(regions, id) ? regions[id] : undefined;
}

/** For a caller that has already sorted out the region's hexes and the terrains that take a number. */
export function totalsOf(region: Region, hexes: readonly HexSpec[], numbered: ReadonlySet<string>): RegionTotals {
  const table = Object.entries(region.terrains ?? {});

  const unnumbered = hexes.filter((hex) => hex.number === undefined);
  const fixedInNeed = unnumbered.filter(({ terrain }) => terrain !== undefined && numbered.has(terrain)).length;
  const dealtInNeed = Math.min(
    unnumbered.filter(({ terrain }) => terrain === undefined).length,
    sumOf(table.map(([terrain, count]) => (numbered.has(terrain) ? count : 0))),
  );
  return {
    hexes: hexes.length,
    terrainsNeeded: hexes.filter(({ terrain }) => terrain === undefined).length,
    terrainsListed: sumOf(table.map(([, count]) => count)),
    numbersNeeded: fixedInNeed + dealtInNeed,
    numbersListed: sumOf(numberCountsOf(region).values()),
  };
}

export function numberedTerrainsOf(scenario: Pick<Scenario, 'overlays'>): Set<string> {
  return new Set(terrainsOf(scenario.overlays).flatMap(({ id, takesNumber }) => (takesNumber ? id : [])));
}

export function regionTotals(scenario: Pick<Scenario, 'overlays'>, layout: Layout, regionId: string): RegionTotals {
  const hexes = Object.values(layout.hexes).filter((hex) => hex.region === regionId);
  return totalsOf(regionOf(layout, regionId) ?? {}, hexes, numberedTerrainsOf(scenario));
}
