/** Which ships are open. Only the owner's ships, buildings and knights matter. The Diplomat judges roads the same way. */
import { NONE } from '../../board/grid.ts';
import { ONLOOKER } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { networkStart } from '../base/pieces.ts';

const ANY_ANCHOR = -2;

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

/** Whether the seat's other ships lead from `corner` to the goal, never through an anchor. Call `forgetVisits` first. */
function leadsTo(table: Table, seat: number, ship: number, corner: number, goal: number): boolean {
  if (!table.firstVisit(corner)) return false;
  if (corner === goal) return true;
  if (isAnchor(table, seat, corner)) return goal === ANY_ANCHOR;
  const { cornerEdges, cornerNeighbors } = table.grid;
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
    if (isFellow(table, ship, cornerEdges[slot]) && leadsTo(table, seat, ship, cornerNeighbors[slot], goal))
      return true;
  }
  return false;
}

/** The ship lies on a line between two different anchors exactly when no single corner cuts both its ends off from all anchors. */
function joinsTwoAnchors(table: Table, seat: number, ship: number, first: number, second: number): boolean {
  for (let index = networkStart(table, seat), end = index + table.networkSize[seat]; index < end; index++) {
    table.forgetVisits();
    table.firstVisit(table.network[index]);
    if (!leadsTo(table, seat, ship, first, ANY_ANCHOR) && !leadsTo(table, seat, ship, second, ANY_ANCHOR)) return false;
  }
  return true;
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
  table.forgetVisits();
  const closesRing = leadsTo(table, seat, ship, from, first + second - from);
  return closesRing && !joinsTwoAnchors(table, seat, ship, first, second);
}
