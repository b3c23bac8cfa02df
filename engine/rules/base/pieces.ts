/** Putting pieces on the board and taking them off, with no question of whether it is allowed. */

import { NONE } from '../../board/grid.ts';
import { CITY, GENERIC_HARBOR, GOOD_COUNT, PIECE_COUNT, SETTLEMENT, UNEXPLORED } from '../../core/ids.ts';
import { addInOrder } from '../../core/lists.ts';
import type { Table } from '../../core/table.ts';
import { addPayouts, refreshPayingHexes } from './hexes.ts';

export function placedCount(table: Table, seat: number, piece: number): number {
  return table.placed[seat * PIECE_COUNT + piece];
}

export function stockOf(table: Table, seat: number, piece: number): number {
  const toppled = piece === CITY ? table.toppledCount[seat] : piece === SETTLEMENT ? -table.toppledCount[seat] : 0;
  return Math.max(0, table.rules.pieceLimits[piece] - placedCount(table, seat, piece) - toppled);
}

/** The corners of a seat's buildings. A window on the state: copy it before changing them. */
export function buildingsOf(table: Table, seat: number): Int32Array {
  const start = seat * table.rules.sizes.buildings;
  return table.buildings.subarray(start, start + table.buildingCount[seat]);
}

/** The edges of a seat's roads and ships. A window on the state, like `buildingsOf`. */
export function routesOf(table: Table, seat: number): Int32Array {
  const start = seat * table.rules.sizes.routes;
  return table.routes.subarray(start, start + table.routeCount[seat]);
}

/** The face-up hexes of the board that the seat's buildings touch, in board order. */
export function hexesBeside(table: Table, seat: number): number[] {
  const hexes: number[] = [];
  for (let index = seat * table.rules.sizes.buildings, end = index + table.buildingCount[seat]; index < end; index++) {
    for (let slot = table.buildings[index] * 3, last = slot + 3; slot < last; slot++) {
      const hex = table.grid.cornerHexes[slot];
      if (hex !== table.grid.frame && !(table.hexTraits[hex] & UNEXPLORED)) addInOrder(hexes, hex);
    }
  }
  return hexes;
}

/** One bit for each kind of harbor that the seat has a building at. */
export function harborsOf(table: Table, seat: number): number {
  let kinds = 0;
  for (let index = seat * table.rules.sizes.buildings, end = index + table.buildingCount[seat]; index < end; index++) {
    for (let slot = table.buildings[index] * 3, last = slot + 3; slot < last; slot++) {
      const edge = table.grid.cornerEdges[slot];
      if (edge !== NONE && table.harbor[edge] !== NONE) kinds |= 1 << table.harbor[edge];
    }
  }
  return kinds;
}

export function refreshRates(table: Table, seat: number): void {
  const { bank, generic, special } = table.rules.settings.tradeRates;
  const kinds = harborsOf(table, seat);
  const general = kinds & (1 << GENERIC_HARBOR) ? Math.min(bank, generic) : bank;
  for (let resource = 0; resource < GOOD_COUNT; resource++) {
    table.rates[seat * GOOD_COUNT + resource] = kinds & (1 << resource) ? Math.min(general, special) : general;
  }
  table.rules.extension?.lowerRates(table, seat);
}

function crowd(table: Table, corner: number, change: number): void {
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
    const neighbor = table.grid.cornerNeighbors[slot];
    if (neighbor !== NONE) table.crowding[neighbor] += change;
  }
}

/** Closes the gap in the `count` entries from `start`. */
function removeFrom(list: Int32Array, start: number, count: number, place: number): void {
  let kept = start;
  for (let index = start; index < start + count; index++) if (list[index] !== place) list[kept++] = list[index];
  list[kept] = 0;
}

export function setToppled(table: Table, corner: number, toppled: number): void {
  table.toppledCount[table.cornerOwner[corner]] += toppled - table.toppled[corner];
  table.toppled[corner] = toppled;
}

/** Stands a building on an empty corner, or in place of the seat's own. */
export function putBuilding(table: Table, seat: number, piece: number, corner: number): void {
  if (table.cornerOwner[corner] === NONE) {
    table.cornerOwner[corner] = seat;
    table.occupant[corner] = seat;
    table.buildings[seat * table.rules.sizes.buildings + table.buildingCount[seat]++] = corner;
    crowd(table, corner, 1);
    addPayouts(table, corner);
    refreshRates(table, seat);
  } else {
    setToppled(table, corner, 0);
    table.placed[seat * PIECE_COUNT + table.cornerPiece[corner]] -= 1;
  }
  table.cornerPiece[corner] = piece;
  table.placed[seat * PIECE_COUNT + piece] += 1;
}

export function liftBuilding(table: Table, corner: number): void {
  const seat = table.cornerOwner[corner];
  removeFrom(table.buildings, seat * table.rules.sizes.buildings, table.buildingCount[seat]--, corner);
  table.placed[seat * PIECE_COUNT + table.cornerPiece[corner]] -= 1;
  setToppled(table, corner, 0);
  table.cornerOwner[corner] = NONE;
  table.occupant[corner] = NONE;
  table.cornerPiece[corner] = NONE;
  crowd(table, corner, -1);
  refreshPayingHexes(table);
  refreshRates(table, seat);
}

/** The bit of `routeEnds` for one of the seat's two kinds of piece, or both bits for `NONE`. */
export function routeBits(seat: number, piece: number): number {
  return (piece === NONE ? 3 : 1 << piece) << (seat * 2);
}

function refreshRouteEnds(table: Table, corner: number): void {
  let bits = 0;
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
    const edge = table.grid.cornerEdges[slot];
    if (edge !== NONE && table.edgeOwner[edge] !== NONE)
      bits |= routeBits(table.edgeOwner[edge], table.edgePiece[edge]);
  }
  table.routeEnds[corner] = bits;
}

/** Changes what lies on an edge, and leaves the seats' lists alone. `NONE` twice clears it. */
export function setEdge(table: Table, edge: number, seat: number, piece: number): void {
  table.edgeOwner[edge] = seat;
  table.edgePiece[edge] = piece;
  refreshRouteEnds(table, table.grid.edgeCorners[edge * 2]);
  refreshRouteEnds(table, table.grid.edgeCorners[edge * 2 + 1]);
}

/** Where the seat's corners start in `network`. */
export function networkStart(table: Table, seat: number): number {
  return seat * table.rules.sizes.routes * 2;
}

function rebuildNetwork(table: Table, seat: number): void {
  const { network, routes } = table;
  const start = networkStart(table, seat);
  let size = 0;
  table.forgetVisits();
  for (let index = seat * table.rules.sizes.routes, end = index + table.routeCount[seat]; index < end; index++) {
    for (let slot = routes[index] * 2, last = slot + 2; slot < last; slot++) {
      if (table.firstVisit(table.grid.edgeCorners[slot])) network[start + size++] = table.grid.edgeCorners[slot];
    }
  }
  for (let index = size; index < table.networkSize[seat]; index++) network[start + index] = 0;
  table.networkSize[seat] = size;
}

export function putRoute(table: Table, seat: number, piece: number, edge: number): void {
  for (let slot = edge * 2; slot < edge * 2 + 2; slot++) {
    const corner = table.grid.edgeCorners[slot];
    if (!(table.routeEnds[corner] & routeBits(seat, NONE)))
      table.network[networkStart(table, seat) + table.networkSize[seat]++] = corner;
  }
  setEdge(table, edge, seat, piece);
  table.edgeTurn[edge] = table.turnNumber;
  table.routes[seat * table.rules.sizes.routes + table.routeCount[seat]++] = edge;
  table.placed[seat * PIECE_COUNT + piece] += 1;
}

export function liftRoute(table: Table, edge: number): void {
  const seat = table.edgeOwner[edge];
  removeFrom(table.routes, seat * table.rules.sizes.routes, table.routeCount[seat]--, edge);
  table.placed[seat * PIECE_COUNT + table.edgePiece[edge]] -= 1;
  setEdge(table, edge, NONE, NONE);
  rebuildNetwork(table, seat);
  table.uncounted[edge] = 0;
}
