/** Where a seat's roads or ships could be taken, and what lies on the way. */
import { NONE } from '../../board/grid.ts';
import { LAND, SHIP, UNEXPLORED, VIA_PURCHASE, WATER } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { vetoPlacement } from '../../rules/base/building.ts';
import { isBlocked, leadsOnFrom } from '../../rules/base/routes.ts';
import { isBesidePirate } from '../../rules/seafarers/pirate.ts';

/** The shortest lines of one kind of piece, found breadth first: `start`, then `extend` those that are worth it, in order. */
export class Paths {
  count = 0;
  // By path: where it ends, its pieces, the edge that begins it, and what the hints promise along it.
  readonly corners: Int32Array;
  readonly lengths: Int32Array;
  readonly firsts: Int32Array;
  readonly lures: Float64Array;
  /** By corner. An entry holds only while `corners` agrees with it. */
  private readonly pathTo: Int32Array;
  private seat = 0;
  private piece = 0;
  private cornerLures: Float32Array = new Float32Array();

  constructor(private readonly table: Table) {
    const { cornerCount } = table.grid;
    this.corners = new Int32Array(cornerCount);
    this.lengths = new Int32Array(cornerCount);
    this.firsts = new Int32Array(cornerCount);
    this.lures = new Float64Array(cornerCount);
    this.pathTo = new Int32Array(cornerCount);
  }

  start(seat: number, piece: number, edges: readonly number[], cornerLures: Float32Array): void {
    const { table } = this;
    this.seat = seat;
    this.piece = piece;
    this.cornerLures = cornerLures;
    this.count = 0;
    for (const edge of edges) {
      for (let slot = edge * 2; slot < edge * 2 + 2; slot++) {
        const corner = table.grid.edgeCorners[slot];
        if (this.find(corner) === NONE && !leadsOnFrom(table, seat, corner, piece))
          this.record(this.count++, corner, 1, edge, 0);
      }
    }
  }

  /** Adds the paths that are one piece longer. Of two equally long, the more alluring is kept. */
  extend(path: number): void {
    const { table, seat, piece } = this;
    const { cornerEdges, cornerNeighbors } = table.grid;
    const from = this.corners[path];
    if (isBlocked(table, seat, from)) return;
    const length = this.lengths[path] + 1;
    const lure = this.lures[path];
    const ground = UNEXPLORED | (piece === SHIP ? WATER : LAND);
    for (let slot = from * 3; slot < from * 3 + 3; slot++) {
      const edge = cornerEdges[slot];
      if (edge === NONE || table.edgeOwner[edge] !== NONE || !(table.edgeTraits[edge] & ground)) continue;
      const corner = cornerNeighbors[slot];
      const known = this.find(corner);
      const isBetter =
        known === NONE
          ? !leadsOnFrom(table, seat, corner, piece)
          : this.lengths[known] === length && lure + this.cornerLures[corner] > this.lures[known];
      if (!isBetter || (piece === SHIP && isBesidePirate(table, edge))) continue;
      if (vetoPlacement(table, seat, piece, edge, VIA_PURCHASE) === null)
        this.record(known === NONE ? this.count++ : known, corner, length, this.firsts[path], lure);
    }
  }

  private find(corner: number): number {
    const path = this.pathTo[corner];
    return path < this.count && this.corners[path] === corner ? path : NONE;
  }

  private record(path: number, corner: number, length: number, first: number, lureBefore: number): void {
    this.pathTo[corner] = path;
    this.corners[path] = corner;
    this.lengths[path] = length;
    this.firsts[path] = first;
    this.lures[path] = lureBefore + this.cornerLures[corner];
  }
}
