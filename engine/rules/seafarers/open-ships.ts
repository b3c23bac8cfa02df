/** Which ships are open. Only the owner's ships, buildings and knights matter. The Diplomat judges roads the same way. */
import { NONE } from '../../board/grid.ts';
import { ONLOOKER } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';

function isAnchor(table: Table, seat: number, corner: number): boolean {
  if (table.occupant[corner] !== seat) return false;
  return (
    table.cornerOwner[corner] === seat ||
    (table.rules.adjust.anchors?.(table, ONLOOKER, true, seat, table.knightAt[corner], corner) ?? true)
  );
}

/** Whether the edge holds another piece of the same owner and kind as `ship`. */
function isFellow(table: Table, ship: number, edge: number): boolean {
  return (
    edge !== NONE &&
    edge !== ship &&
    table.edgeOwner[edge] === table.edgeOwner[ship] &&
    table.edgePiece[edge] === table.edgePiece[ship]
  );
}

function isLooseEnd(table: Table, seat: number, corner: number, ship: number): boolean {
  if (isAnchor(table, seat, corner)) return false;
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
    const edge = table.grid.cornerEdges[slot];
    if (isFellow(table, ship, edge)) return false;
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
      if (isFellow(table, ship, edge) && table.firstVisit(cornerNeighbors[slot])) reached.push(cornerNeighbors[slot]);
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
