import type { Resource } from './names.ts';
import type { Overlay, Terrain } from './overlay.ts';

/** How a terrain behaves, with every default filled in. */
export interface TerrainTraits {
  readonly id: string;
  readonly produces: Resource | 'any' | 'nothing';
  /** Buildings may stand on its corners and roads on its sides. */
  readonly roads: boolean;
  /** Ships may use its sides, and the pirate the hex. */
  readonly ships: boolean;
  readonly robber: boolean;
  /** Land beside it is coast. */
  readonly coast: boolean;
  readonly takesNumber: boolean;
  /** The rolls that it pays on without a number token. */
  readonly numbers?: readonly number[];
}

function land(id: string, produces: TerrainTraits['produces']): TerrainTraits {
  return { id, produces, roads: true, ships: false, robber: true, coast: false, takesNumber: produces !== 'nothing' };
}

export const STANDARD_TERRAINS: readonly TerrainTraits[] = [
  land('forest', 'lumber'),
  land('hills', 'brick'),
  land('pasture', 'wool'),
  land('fields', 'grain'),
  land('mountains', 'ore'),
  land('desert', 'nothing'),
  land('gold', 'any'),
  { id: 'sea', produces: 'nothing', roads: false, ships: true, robber: false, coast: true, takesNumber: false },
];

function traitsOf(id: string, terrain: Terrain): TerrainTraits {
  const { produces = 'nothing', roads = true, ships = false, numbers } = terrain;
  const { robber = roads, coast = ships, takesNumber = produces !== 'nothing' && !numbers } = terrain;
  return { id, produces, roads, ships, robber, coast, takesNumber, numbers };
}

/** The standard terrains, then those of the overlays in file order. */
export function terrainsOf(overlays: readonly Overlay[] = []): TerrainTraits[] {
  const custom = overlays.flatMap(({ terrains = {} }) => Object.entries(terrains).map((each) => traitsOf(...each)));
  return [...STANDARD_TERRAINS, ...custom];
}

/** One of `terrainsOf`, without the cost of listing them all. */
export function terrainNamed(id: string, overlays: readonly Overlay[] = []): TerrainTraits | undefined {
  const own = overlays.find(({ terrains = {} }) => Object.hasOwn(terrains, id))?.terrains?.[id];
  return STANDARD_TERRAINS.find((each) => each.id === id) ?? (own && traitsOf(id, own));
}
