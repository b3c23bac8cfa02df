/** Copying and pasting hexes. A clip holds its share of the tables, so it can be pasted on any layout. */
import {
  expandCounts,
  type HexSpec,
  type Layout,
  numberCountsOf,
  type Region,
} from '../../../scenario-schema/format/layout.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { regionOf } from '../../../scenario-schema/read/region-totals.ts';
import { type Cargo, cargoOf, setDown } from './cargo.ts';
import { asOneChange, canMove, removeHexes } from './groups.ts';
import { eraseHex, putHexes } from './hexes.ts';
import { type Motion, middleOf, placeNear, shiftOf } from './motions.ts';
import { boardOf, setHarbor, setLayoutPart } from './placements.ts';
import { addCount, type Counts } from './records.ts';
import { addNumber, refitRegion, shortfallOf } from './region-tables.ts';

interface RegionShare {
  /** The region with empty tables, for a layout that lacks it. */
  readonly blank: Region;
  readonly terrains: readonly string[];
  readonly numbers: readonly number[];
}

export interface Clip {
  readonly hexes: ReadonlyMap<string, HexSpec>;
  readonly cargo: readonly Cargo[];
  readonly regions: ReadonlyMap<string, RegionShare>;
  /** What its random harbors took from the harbor table. */
  readonly harbors: readonly string[];
}

/** The entries of `all`, in their order, that `left` no longer has. */
function taken<T>(all: readonly T[], left: readonly T[]): T[] {
  const unmatched = [...left];
  return all.filter((entry) => {
    const index = unmatched.indexOf(entry);
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

const listed = (counts: Counts = {}): string[] => expandCounts(Object.entries(counts));
const numbersOf = (region: Region): number[] => region.order ?? expandCounts(numberCountsOf(region));

function shareOf(region: Region, left: Region): RegionShare {
  const { terrains, numbers: _, ...rest } = region;
  return {
    blank: region.order ? { ...rest, order: [] } : rest,
    terrains: taken(listed(terrains), listed(left.terrains)),
    numbers: taken(numbersOf(region), numbersOf(left)),
  };
}

/** Its share of each table is what removing the hexes would take out. */
export function copyHexes(scenario: Scenario, layout: Layout, places: readonly string[]): Clip {
  const board = boardOf(scenario, layout);
  const hexes = new Map(
    places.flatMap((place) => (board.hexes.has(place) ? [[place, board.hexes.get(place) ?? {}]] : [])),
  );
  const without = structuredClone({ ...scenario, layouts: [layout] });
  const [left] = without.layouts;
  removeHexes(without, left, places);
  const used = new Set([...hexes.values()].map(({ region }) => region));
  const regions = Object.entries(layout.regions ?? {}).filter(([id]) => used.has(id));
  return structuredClone({
    hexes,
    cargo: cargoOf(board, places),
    regions: new Map(regions.map(([id, region]) => [id, shareOf(region, regionOf(left, id) ?? {})])),
    harbors: taken(listed(layout.harborTable), listed(left.harborTable)),
  });
}

/** Puts the middle of the clip on a hex. */
export function landingAt(clip: Clip, hex: string): Motion {
  return shiftOf(placeNear(middleOf([...clip.hexes.keys()]), 'hex'), hex);
}

export function canPaste(scenario: Scenario, layout: Layout, clip: Clip, motion: Motion): boolean {
  const places = [...clip.hexes.keys()];
  const all = new Set([...boardOf(scenario, layout).hexes.keys(), ...places.map(motion)]);
  return canMove(places, motion) && all.size <= LIMITS.hexes;
}

function addShare(layout: Layout, id: string, { blank, terrains, numbers }: RegionShare): void {
  const region = regionOf(layout, id) ?? blank;
  setLayoutPart(layout, 'regions', { ...layout.regions, [id]: region });
  for (const terrain of terrains) {
    region.terrains ??= {};
    addCount(region.terrains, terrain, 1);
  }
  for (const number of numbers) addNumber(region, number);
}

/** It replaces the hexes that it lands on. */
export function pasteHexes(scenario: Scenario, layout: Layout, original: Clip, motion: Motion): void {
  if (!canPaste(scenario, layout, original, motion)) return;
  const clip = structuredClone(original);
  const arrivals = new Map([...clip.hexes].map(([place, hex]) => [motion(place), hex]));
  asOneChange(scenario, layout, () => {
    for (const place of arrivals.keys()) eraseHex(scenario, layout, place);
    const refits = [...clip.regions.keys()].map((regionId) => ({
      regionId,
      before: shortfallOf(scenario, layout, regionId),
    }));
    putHexes(layout, arrivals);
    for (const [id, share] of clip.regions) addShare(layout, id, share);
    for (const refit of refits) refitRegion(scenario, layout, { ...refit, wanted: {}, offered: {} });
    const shares = [...clip.harbors];
    for (const cargo of clip.cargo) {
      const place = motion(cargo.place);
      if ('harbor' in cargo)
        setHarbor(layout, place, cargo.harbor, cargo.harbor === 'random' ? shares.pop() : undefined);
      else setDown(layout, cargo, place);
    }
  });
}
