/** Where a seat's roads and ships could be taken, and what lies on the way. */
import { NONE } from '../../board/grid.ts';
import { LAND, SHIP, UNEXPLORED, VIA_PURCHASE, WATER } from '../../core/ids.ts';
import { detailOf, targetOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { isBlocked, leadsOnFrom } from '../../rules/base/routes.ts';
import { isBesidePirate } from '../../rules/seafarers/pirate.ts';

/** The shortest line of one kind of piece to a corner. */
export interface Path {
  readonly corner: number;
  readonly piece: number;
  readonly length: number;
  /** The move that begins it. */
  first: number;
  /** What the hints promise along it. */
  lure: number;
}

function mayLayAt(table: Table, seat: number, piece: number, edge: number): boolean {
  if (edge === NONE || table.edgeOwner[edge] !== NONE) return false;
  if (!(table.edgeTraits[edge] & (UNEXPLORED | (piece === SHIP ? WATER : LAND)))) return false;
  if (piece === SHIP && isBesidePirate(table, edge)) return false;
  return !table.rules.forbid.build?.(table, seat, piece, NONE, edge, VIA_PURCHASE);
}

/** Breadth first from the given placements. `reach` is, by piece, the longest line worth a look. */
export function findPaths(
  table: Table,
  seat: number,
  firsts: readonly number[],
  reach: readonly number[],
  lures: Float32Array,
): Path[] {
  const { cornerEdges, cornerNeighbors, edgeCorners } = table.grid;
  const paths: Path[] = [];
  const byEnd = new Map<number, Path>();
  const arrive = (corner: number, piece: number, length: number, first: number, lureBefore: number): void => {
    const known = byEnd.get(corner * 2 + piece);
    const lure = lureBefore + lures[corner];
    if (!known) {
      if (leadsOnFrom(table, seat, corner, piece)) return;
      const path = { corner, piece, length, first, lure };
      byEnd.set(corner * 2 + piece, path);
      paths.push(path);
    } else if (known.length === length && lure > known.lure) {
      known.first = first;
      known.lure = lure;
    }
  };
  for (const first of firsts) {
    for (let end = 0; end < 2; end++) arrive(edgeCorners[targetOf(first) * 2 + end], detailOf(first), 1, first, 0);
  }
  for (const { corner, piece, length, first, lure } of paths) {
    if (length >= reach[piece] || isBlocked(table, seat, corner)) continue;
    for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
      if (mayLayAt(table, seat, piece, cornerEdges[slot]))
        arrive(cornerNeighbors[slot], piece, length + 1, first, lure);
    }
  }
  return paths;
}
