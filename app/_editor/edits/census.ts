/** Running counts of a layout's hexes. Without them, a fill would count the whole board again for each hex. */
import type { HexSpec, Layout } from '../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { canonicalPlace, sortPlaces } from '../../../scenario-schema/geometry/places.ts';
import type { RegionTotals } from '../../../scenario-schema/read/region-totals.ts';
import { numberedTerrainsOf, RegionCount, regionOf } from '../../../scenario-schema/read/region-totals.ts';

export class Census {
  /** How the file spells each place. */
  private readonly keys = new Map<string, string>();
  private readonly regions = new Map<string | undefined, RegionCount>();
  private readonly numbers = new Map<number | undefined, number>();
  private readonly numbersInRegions = new Map<string, number>();
  private readonly numbered: ReadonlySet<string>;
  private hasGrown = false;

  constructor(
    scenario: Scenario,
    private readonly layout: Layout,
  ) {
    this.numbered = numberedTerrainsOf(scenario);
    for (const [key, hex] of Object.entries(layout.hexes)) {
      this.keys.set(canonicalPlace(key), key);
      this.count(hex, 1);
    }
  }

  get size(): number {
    return this.keys.size;
  }

  keyOf(place: string): string {
    return place in this.layout.hexes ? place : (this.keys.get(place) ?? place);
  }

  usesOf(number: number): number {
    return this.numbers.get(number) ?? 0;
  }

  /** How many hexes of the region have this number fixed. */
  usesIn(regionId: string, number: number): number {
    return this.numbersInRegions.get(`${regionId} ${number}`) ?? 0;
  }

  totalsOf(regionId: string): RegionTotals {
    return this.countOf(regionId).totalsWith(regionOf(this.layout, regionId) ?? {});
  }

  /** No `hex` erases the place. */
  put(place: string, hex: HexSpec | undefined): void {
    const { hexes } = this.layout;
    const key = this.keyOf(place);
    if (key in hexes) this.count(hexes[key], -1);
    else this.hasGrown = true;
    if (hex) {
      hexes[key] = hex;
      this.keys.set(place, key);
      this.count(hex, 1);
    } else {
      delete hexes[key];
      this.keys.delete(place);
    }
  }

  /** New places go in board order. */
  close(): void {
    if (!this.hasGrown) return;
    const { hexes } = this.layout;
    for (const key of sortPlaces(Object.keys(hexes))) {
      const hex = hexes[key];
      delete hexes[key];
      hexes[key] = hex;
    }
  }

  private countOf(regionId: string | undefined): RegionCount {
    const count = this.regions.get(regionId) ?? new RegionCount(this.numbered);
    this.regions.set(regionId, count);
    return count;
  }

  private count(hex: HexSpec, by: number): void {
    this.countOf(hex.region).add(hex, by);
    this.numbers.set(hex.number, (this.numbers.get(hex.number) ?? 0) + by);
    const key = `${hex.region} ${hex.number}`;
    this.numbersInRegions.set(key, (this.numbersInRegions.get(key) ?? 0) + by);
  }
}

const running = new WeakMap<Layout, Census>();

export function runningCensus(layout: Layout): Census | undefined {
  return running.get(layout);
}

/** `change` must alter hexes only through the functions of hexes.ts that work on one hex. */
export function withCensus(scenario: Scenario, layout: Layout, change: () => void): void {
  const census = new Census(scenario, layout);
  running.set(layout, census);
  try {
    change();
  } finally {
    running.delete(layout);
    census.close();
  }
}
