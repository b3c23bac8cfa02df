/** What a layout fixes and what it deals, worked out once so that each deal is quick. */
import type { Constraints } from '../../scenario-schema/format/constraints.ts';
import {
  expandCounts,
  type HexSpec,
  harborPoolOf,
  isFaceDown,
  type Layout,
  numberCountsOf,
  type Region,
} from '../../scenario-schema/format/layout.ts';
import { HARBOR_VALUES } from '../../scenario-schema/format/names.ts';
import type { TerrainTraits } from '../../scenario-schema/format/terrains.ts';
import { type Grid, NONE } from './grid.ts';
import { spiralsOf } from './spiral.ts';

export const FACE_DOWN = 1;
export const NUMBER_FACE_DOWN = 2;

/** The constraints that the numbering meets by itself. Any other calls for a repair of the whole deal. */
export const PLAIN_CONSTRAINTS = ['noRedOn', 'redApart', 'sameApart'] as const;

/** Some hexes, and what their terrains and numbers must meet. */
export interface ConstrainedRegion {
  readonly id: string;
  readonly hexes: readonly number[];
  readonly redApart: boolean;
  readonly sameApart: boolean;
  readonly noRedOn: readonly number[];
  /** The other constraints, where they are switched on. */
  readonly further: Omit<Constraints, (typeof PLAIN_CONSTRAINTS)[number]>;
}

export interface RegionPlan extends ConstrainedRegion {
  /** The hexes without a fixed terrain, and what is dealt to them. */
  readonly openHexes: readonly number[];
  readonly terrains: readonly number[];
  readonly numbering: NonNullable<Region['numbering']>;
  readonly numbers: readonly number[];
  /** The orders in which `numbers` may be laid, for spiral and order numbering. */
  readonly walks: readonly (readonly number[])[];
}

export interface DealPlan {
  readonly grid: Grid;
  readonly terrains: readonly TerrainTraits[];
  readonly takesNumber: readonly boolean[];
  readonly specs: readonly HexSpec[];
  /** By hex, the frame included. `NONE` and 0 stand for what is dealt. */
  readonly terrain: Int32Array;
  readonly number: Int32Array;
  readonly hidden: Int32Array;
  readonly regionOf: Int32Array;
  readonly regions: readonly RegionPlan[];
  readonly hasFurtherConstraints: boolean;
  /** By edge; `NONE` without a fixed harbor. */
  readonly harbors: Int32Array;
  readonly randomHarborEdges: readonly number[];
  readonly harborPool: readonly number[];
}

export function planDeal(layout: Layout, grid: Grid, terrains: readonly TerrainTraits[]): DealPlan {
  const terrainIds = new Map<string | undefined, number>(terrains.map(({ id }, index) => [id, index]));
  const terrainId = (name: string | undefined): number => terrainIds.get(name) ?? NONE;
  const specs: HexSpec[] = [];
  for (const [name, spec] of Object.entries(layout.hexes)) specs[grid.idOf('hex', name)] = spec;
  const withFrame: HexSpec[] = [...specs, { terrain: 'sea' }];
  const terrain = Int32Array.from(withFrame, (spec) => terrainId(spec.terrain));

  const regionIds = [...new Set(specs.flatMap(({ region }) => region ?? []))];
  const regionIndexes = new Map<string | undefined, number>(regionIds.map((id, index) => [id, index]));
  const regionOf = Int32Array.from(withFrame, ({ region }) => regionIndexes.get(region) ?? NONE);
  const hexesByRegion = regionIds.map((): number[] => []);
  for (const [hex, region] of regionOf.entries()) if (region !== NONE) hexesByRegion[region].push(hex);
  const regions = regionIds.map((id, index): RegionPlan => {
    const region = layout.regions?.[id] ?? {};
    const { numbering = 'random', constraints = {} } = region;
    const { redApart = true, sameApart = false, noRedOn = [], ...further } = constraints;
    const hexes = hexesByRegion[index];
    const ordered = numbering === 'spiral' || numbering === 'order';
    const island = hexes.filter(
      (hex) => terrain[hex] === NONE || terrains[terrain[hex]].roads || terrains[terrain[hex]].takesNumber,
    );
    return {
      id,
      hexes,
      openHexes: hexes.filter((hex) => terrain[hex] === NONE),
      terrains: expandCounts(Object.entries(region.terrains ?? {})).map(terrainId),
      numbering,
      numbers: ordered && region.order ? region.order : expandCounts(numberCountsOf(region)),
      walks: numbering === 'spiral' ? spiralsOf(grid, island) : [hexes],
      redApart,
      sameApart,
      noRedOn: noRedOn.map(terrainId),
      further: Object.fromEntries(
        Object.entries(further).filter(([, value]) => value !== false && value !== undefined),
      ),
    };
  });

  const harbors = new Int32Array(grid.edgeCount).fill(NONE);
  const randomHarborEdges: number[] = [];
  for (const [name, kind] of Object.entries(layout.harbors ?? {})) {
    if (kind === 'random') randomHarborEdges.push(grid.idOf('edge', name));
    else harbors[grid.idOf('edge', name)] = HARBOR_VALUES.indexOf(kind);
  }
  return {
    grid,
    terrains,
    takesNumber: terrains.map(({ takesNumber }) => takesNumber),
    specs,
    terrain,
    number: Int32Array.from(withFrame, (spec) => spec.number ?? 0),
    hidden: Int32Array.from(
      withFrame,
      (spec) => (isFaceDown(layout, spec) ? FACE_DOWN : 0) | (spec.numberFaceDown ? NUMBER_FACE_DOWN : 0),
    ),
    regionOf,
    regions,
    hasFurtherConstraints: regions.some(({ further }) => Object.keys(further).length > 0),
    harbors,
    randomHarborEdges: randomHarborEdges.sort((a, b) => a - b),
    harborPool: harborPoolOf(layout).map((kind) => HARBOR_VALUES.indexOf(kind)),
  };
}
