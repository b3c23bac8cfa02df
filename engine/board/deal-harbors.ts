/** Moves dealt 2:1 harbors away from their own resources, in the regions that ask for it. */
import { type LaidBoard, MEASURES } from './deal-measures.ts';
import { SWAPS_PER_TRY, type UnmetConstraint } from './deal-numbers.ts';
import type { ConstrainedRegion, DealPlan } from './deal-plan.ts';
import { exchange } from './deal-repair.ts';
import { NONE } from './grid.ts';
import type { Random } from './random.ts';

const ROUNDS = 50;

/** Finds the region, if any, whose constraint the harbor on an edge breaks. */
export function objector(plan: DealPlan, board: LaidBoard): (edge: number) => ConstrainedRegion | undefined {
  const { grid, regions, regionOf } = plan;
  // One harbor at a time, so that it is not blamed for another beside the same hex.
  const alone = { terrain: board.terrain, number: board.number, harbor: new Int32Array(grid.edgeCount).fill(NONE) };
  const touches = MEASURES.harborsAway(plan, alone, regions[0], 0);
  return (edge) => {
    const ends = [...grid.edgeCorners.subarray(edge * 2, edge * 2 + 2)];
    alone.harbor[edge] = board.harbor[edge];
    const hex = ends
      .flatMap((corner) => [...grid.cornerHexes.subarray(corner * 3, corner * 3 + 3)])
      .find((each) => regions[regionOf[each]]?.further.harborsAway && touches(each) > 0);
    alone.harbor[edge] = NONE;
    return hex === undefined ? undefined : regions[regionOf[hex]];
  };
}

export function keepsHarborsAway({ regions }: DealPlan): boolean {
  return regions.some(({ further }) => further.harborsAway);
}

/** The harbors on `edges` may trade places. */
export function mendHarbors(
  plan: DealPlan,
  board: LaidBoard,
  edges: readonly number[],
  random: Random,
): UnmetConstraint | undefined {
  if (!keepsHarborsAway(plan)) return undefined;
  const objectorAt = objector(plan, board);
  const faults = (...some: number[]): number => some.filter(objectorAt).length;
  for (let round = 0; round < ROUNDS && edges.some(objectorAt); round++) {
    for (const edge of edges) {
      for (let swaps = 0; swaps < SWAPS_PER_TRY && objectorAt(edge); swaps++) {
        const other = edges[random.below(edges.length)];
        const before = faults(edge, other);
        exchange(board.harbor, edge, other);
        if (faults(edge, other) > before) exchange(board.harbor, edge, other);
      }
    }
  }
  const region = edges.map(objectorAt).find(Boolean);
  return region && { region: region.id, constraint: 'harborsAway' };
}
