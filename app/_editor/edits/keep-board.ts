/** Writes a dealt or rearranged board into the file. What lies face down is still dealt. */
import type { Arrangement } from '../../../engine/analysis/balance/rearrange.ts';
import { HexSpec, type Layout } from '../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import { regionOf, regionTotals } from '../../../scenario-schema/read/region-totals.ts';
import { hexAt } from './hexes.ts';
import { randomHarborsOf, setHarbor } from './placements.ts';
import { addCount, keyOfPlace, prune, setPart } from './records.ts';
import { addNumber, refitRegion, removeNumber, shortfallOf } from './region-tables.ts';

const HEX_KEYS = Object.keys(HexSpec.properties);

interface Change {
  readonly spec: HexSpec;
  readonly terrain: string;
  readonly number: number | undefined;
}

function changesOf(layout: Layout, { hexes }: Arrangement): Change[] {
  return Object.entries(hexes).flatMap(([place, { terrain, number: shown }]) => {
    const spec = hexAt(layout, place);
    const number = spec?.numberFaceDown ? spec.number : shown;
    return spec && (spec.terrain !== terrain || spec.number !== number) ? { spec, terrain, number } : [];
  });
}

/** The file already fixes just this. */
export function isKept(layout: Layout, arrangement: Arrangement): boolean {
  const { harbors = {} } = layout;
  return (
    changesOf(layout, arrangement).length === 0 &&
    Object.entries(arrangement.harbors).every(([edge, kind]) => harbors[keyOfPlace(harbors, edge)] === kind)
  );
}

/** A robber that the file puts on a desert goes with it. */
function moveRobber(layout: Layout, { hexes }: Arrangement): void {
  const start = layout.robber && canonicalPlace(layout.robber);
  if (!start || hexAt(layout, start)?.terrain !== 'desert' || hexes[start]?.terrain === 'desert') return;
  const isNewDesert = (place: string): boolean =>
    hexes[place].terrain === 'desert' && hexAt(layout, place)?.terrain !== 'desert';
  layout.robber = Object.keys(hexes).find(isNewDesert) ?? layout.robber;
}

/** What was fixed goes back to the tables first, since another hex of the region may be about to take it. */
function settleTables(layout: Layout, changes: readonly Change[]): void {
  for (const { spec, number } of changes) {
    const region = regionOf(layout, spec.region);
    if (region?.terrains && spec.terrain) addCount(region.terrains, spec.terrain, 1);
    if (region && (region.numbers ?? region.order) && spec.number && spec.number !== number)
      addNumber(region, spec.number);
  }
  for (const { spec, terrain, number } of changes) {
    const region = regionOf(layout, spec.region);
    if (region?.terrains) addCount(region.terrains, terrain, -1);
    if (region && number && spec.number !== number) removeNumber(region, number);
  }
}

export function keepBoard(scenario: Scenario, layout: Layout, arrangement: Arrangement): void {
  const changes = changesOf(layout, arrangement);
  const refits = Object.entries(layout.regions ?? {})
    .filter(([id]) => changes.some(({ spec }) => spec.region === id))
    .map(([regionId, region]) => ({ regionId, region, before: shortfallOf(scenario, layout, regionId) }));
  moveRobber(layout, arrangement);
  settleTables(layout, changes);
  for (const { spec, terrain, number } of changes) {
    setPart(spec, 'terrain', terrain, HEX_KEYS);
    setPart(spec, 'number', number, HEX_KEYS);
  }
  for (const { regionId, region, before } of refits) {
    const { terrainsNeeded, numbersNeeded } = regionTotals(scenario, layout, regionId);
    if (terrainsNeeded === 0) delete region.terrains;
    // Rules may still draw from a pile.
    if (region.numbering === 'pile') continue;
    if (numbersNeeded === 0) for (const key of ['numbers', 'order', 'numbering'] as const) delete region[key];
    refitRegion(scenario, layout, { regionId, before, wanted: {}, offered: {} });
    prune(region, 'terrains');
  }
  const dealtHarbors = randomHarborsOf(layout);
  for (const [edge, kind] of Object.entries(arrangement.harbors)) setHarbor(layout, edge, kind);
  if (dealtHarbors > 0) delete layout.harborTable;
}
