/** Which ships are open. Only the owner's ships and buildings matter: roads and rivals' pieces are ignored. */
import { NONE } from '../../board/grid.ts';
import { SHIP } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';

function isAnchor(table: Table, seat: number, corner: number): boolean {
  return table.cornerOwner[corner] === seat;
}

function isOwnShip(table: Table, seat: number, edge: number): boolean {
  return edge !== NONE && table.edgeOwner[edge] === seat && table.edgePiece[edge] === SHIP;
}

function isLooseEnd(table: Table, seat: number, corner: number, ship: number): boolean {
  if (isAnchor(table, seat, corner)) return false;
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
    const edge = table.grid.cornerEdges[slot];
    if (edge !== ship && isOwnShip(table, seat, edge)) return false;
  }
  return true;
}

/** The corners that the seat's other ships lead to from `starts`, stopping at anchors and never entering `avoided`. */
function sail(table: Table, seat: number, ship: number, starts: readonly number[], avoided: number): number[] {
  const { cornerEdges, cornerNeighbors } = table.grid;
  table.forgetVisits();
  if (avoided !== NONE) table.firstVisit(avoided);
  const reached = starts.filter((corner) => table.firstVisit(corner));
  for (const corner of reached) {
    if (isAnchor(table, seat, corner)) continue;
    for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
      const edge = cornerEdges[slot];
      if (edge !== ship && isOwnShip(table, seat, edge) && table.firstVisit(cornerNeighbors[slot]))
        reached.push(cornerNeighbors[slot]);
    }
  }
  return reached;
}

/** The ship lies on a line between two different anchors exactly when no single corner cuts both its ends off from all anchors. */
function joinsTwoAnchors(table: Table, seat: number, ship: number, ends: readonly number[]): boolean {
  return sail(table, seat, ship, ends, NONE).every((cut) =>
    sail(table, seat, ship, ends, cut).some((corner) => isAnchor(table, seat, corner)),
  );
}

/**
 * A ship is open when one of its ends is loose. So is a ship of a ring with no anchor on it, and either ship at the
 * anchor of a loop, unless the ring or loop helps to join two anchors.
 */
export function isOpenShip(table: Table, seat: number, ship: number): boolean {
  const first = table.grid.edgeCorners[ship * 2];
  const second = table.grid.edgeCorners[ship * 2 + 1];
  if (isLooseEnd(table, seat, first, ship) || isLooseEnd(table, seat, second, ship)) return true;
  const from = isAnchor(table, seat, first) ? second : first;
  const closesRing = sail(table, seat, ship, [from], NONE).includes(first + second - from);
  return closesRing && !joinsTwoAnchors(table, seat, ship, [first, second]);
}
