/** The arithmetic of a region's tables, for the checks and for the editor's running totals. */

import { type HexSpec, type Layout, numberCountsOf, type Region } from '../format/layout.ts';
import type { Scenario } from '../format/scenario.ts';
import { terrainsOf } from '../format/terrains.ts';
import { sumOf } from '../sum.ts';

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

export function regionOf({ regions = {} }: Layout, id: string | undefined): Region | undefined {
  return id !== undefined && Object.hasOwn(regions, id) ? regions[id] : undefined;
}

/** The hexes of one region, counted by what they need from its tables. */
export class RegionCount {
  private hexes = 0;
  private dealt = 0;
  private dealtUnnumbered = 0;
  private fixedInNeed = 0;

  /** `numbered` are the terrains that take a number. */
  constructor(private readonly numbered: ReadonlySet<string>) {}

  add({ terrain, number }: HexSpec, by: number): void {
    this.hexes += by;
    if (terrain === undefined) this.dealt += by;
    if (number !== undefined) return;
    if (terrain === undefined) this.dealtUnnumbered += by;
    else if (this.numbered.has(terrain)) this.fixedInNeed += by;
  }

  totalsWith(region: Region): RegionTotals {
    const table = Object.entries(region.terrains ?? {});
    const takingNumbers = sumOf(table.map(([terrain, count]) => (this.numbered.has(terrain) ? count : 0)));
    return {
      hexes: this.hexes,
      terrainsNeeded: this.dealt,
      terrainsListed: sumOf(table.map(([, count]) => count)),
      numbersNeeded: this.fixedInNeed + Math.min(this.dealtUnnumbered, takingNumbers),
      numbersListed: sumOf(numberCountsOf(region).values()),
    };
  }
}

/** For a caller that has already sorted out the region's hexes and the terrains that take a number. */
export function totalsOf(region: Region, hexes: readonly HexSpec[], numbered: ReadonlySet<string>): RegionTotals {
  const count = new RegionCount(numbered);
  for (const hex of hexes) count.add(hex, 1);
  return count.totalsWith(region);
}

export function numberedTerrainsOf(scenario: Pick<Scenario, 'overlays'>): Set<string> {
  return new Set(terrainsOf(scenario.overlays).flatMap(({ id, takesNumber }) => (takesNumber ? id : [])));
}

export function regionTotals(scenario: Pick<Scenario, 'overlays'>, layout: Layout, regionId: string): RegionTotals {
  const hexes = Object.values(layout.hexes).filter((hex) => hex.region === regionId);
  return totalsOf(regionOf(layout, regionId) ?? {}, hexes, numberedTerrainsOf(scenario));
}
