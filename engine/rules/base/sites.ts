/** Where roads, settlements and cities may stand. */
import { NONE } from '../../board/grid.ts';
import { CITY, LAND, ROAD, SETTLEMENT, VIA_FOUNDING } from '../../core/ids.ts';
import type { PieceRule } from '../../core/modules.ts';
import type { IntList } from '../../core/moves.ts';
import type { Reason } from '../../core/reasons.ts';
import type { Table } from '../../core/table.ts';
import { networkStart } from './pieces.ts';
import { leadsOnFrom, routeEndsAt } from './routes.ts';

function addFreeEdgesAt(table: Table, corner: number, trait: number, places: IntList): void {
  const { cornerEdges } = table.grid;
  const { edgeOwner, edgeTraits } = table;
  for (let slot = corner * 3, end = slot + 3; slot < end; slot++) {
    const edge = cornerEdges[slot];
    if (edge !== NONE && edgeOwner[edge] === NONE && edgeTraits[edge] & trait && table.firstVisit(edge))
      places.push(edge);
  }
}

/** The free edges with this trait that touch any piece of the seat. */
export function edgesBesidePieces(table: Table, seat: number, trait: number, places: IntList): void {
  table.forgetVisits();
  for (let index = seat * table.rules.sizes.buildings, end = index + table.buildingCount[seat]; index < end; index++) {
    addFreeEdgesAt(table, table.buildings[index], trait, places);
  }
  for (let index = networkStart(table, seat), end = index + table.networkSize[seat]; index < end; index++) {
    addFreeEdgesAt(table, table.network[index], trait, places);
  }
}

/** What roads and ships share: the edge must be free and join the seat's own line. */
export function refuseRoute(table: Table, seat: number, piece: number, edge: number): Reason | null {
  if (table.edgeOwner[edge] !== NONE) return 'occupied';
  const { edgeCorners } = table.grid;
  const joined =
    leadsOnFrom(table, seat, edgeCorners[edge * 2], piece) ||
    leadsOnFrom(table, seat, edgeCorners[edge * 2 + 1], piece);
  return joined ? null : 'notConnected';
}

/** Whether anyone could stand a new building on the corner, roads aside. */
export function refuseSite(table: Table, corner: number): Reason | null {
  if (table.occupant[corner] !== NONE) return 'occupied';
  if (!(table.cornerTraits[corner] & LAND)) return 'needsLand';
  return table.crowding[corner] > 0 ? 'tooClose' : null;
}

function refuseFoundingSite(table: Table, corner: number): Reason | null {
  const refusal = refuseSite(table, corner);
  if (refusal) return refusal;
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
    const hex = table.grid.cornerHexes[slot];
    if (table.hexTraits[hex] & LAND && table.rules.foundingHexes[hex]) return null;
  }
  return 'outsideFoundingArea';
}

function everySite(table: Table, places: IntList): void {
  for (let corner = 0; corner < table.grid.cornerCount; corner++)
    if (refuseSite(table, corner) === null) places.push(corner);
}

export const ROAD_RULE: PieceRule = {
  piece: ROAD,
  candidates: (table, seat, _via, places) => edgesBesidePieces(table, seat, LAND, places),
  refuse: (table, seat, edge) => (table.edgeTraits[edge] & LAND ? refuseRoute(table, seat, ROAD, edge) : 'needsLand'),
};

/** The corners that the seat's roads and ships end at. */
export function cornersOnRoutes(table: Table, seat: number, _via: number, places: IntList): void {
  for (let index = networkStart(table, seat), end = index + table.networkSize[seat]; index < end; index++) {
    places.push(table.network[index]);
  }
}

function sitesOnRoutes(table: Table, seat: number, places: IntList): void {
  const { network, crowding } = table;
  for (let index = networkStart(table, seat), end = index + table.networkSize[seat]; index < end; index++) {
    if (crowding[network[index]] === 0 && refuseSite(table, network[index]) === null) places.push(network[index]);
  }
}

export function ownBuildings(table: Table, seat: number, _via: number, places: IntList): void {
  for (let index = seat * table.rules.sizes.buildings, end = index + table.buildingCount[seat]; index < end; index++) {
    places.push(table.buildings[index]);
  }
}

export const SETTLEMENT_RULE: PieceRule = {
  piece: SETTLEMENT,
  candidates: (table, seat, via, places) =>
    via === VIA_FOUNDING ? everySite(table, places) : sitesOnRoutes(table, seat, places),
  refuse(table, seat, corner, via) {
    if (via === VIA_FOUNDING) return refuseFoundingSite(table, corner);
    return refuseSite(table, corner) ?? (routeEndsAt(table, seat, corner, NONE) ? null : 'notConnected');
  },
};

export const CITY_RULE: PieceRule = {
  piece: CITY,
  candidates: (table, seat, via, places) =>
    via === VIA_FOUNDING ? everySite(table, places) : ownBuildings(table, seat, via, places),
  refuse(table, seat, corner, via) {
    if (via === VIA_FOUNDING) return refuseFoundingSite(table, corner);
    if (table.cornerOwner[corner] !== seat || table.cornerPiece[corner] !== SETTLEMENT) return 'needsSettlement';
    return table.toppledCount[seat] > 0 && !table.toppled[corner] ? 'toppledFirst' : null;
  },
};
