/** A piece leaving the board, whatever the cause, and what follows from it. */
import { ALL_PIECES } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { CITY, LONGEST_ROUTE, SETTLEMENT } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { reassignAward } from './awards.ts';
import { liftBuilding, liftRoute, putBuilding, setToppled, stockOf } from './pieces.ts';
import { measureRoute, recountAt } from './routes.ts';

/** The caller counts the routes again. */
export function takeRouteOff(table: Table, edge: number): void {
  table.log?.push({
    type: 'pieceRemoved',
    seat: table.edgeOwner[edge],
    piece: ALL_PIECES[table.edgePiece[edge]],
    at: table.grid.names.edge[edge],
  });
  liftRoute(table, edge);
}

export function removeRoute(table: Table, edge: number): void {
  const seat = table.edgeOwner[edge];
  if (seat === NONE) return;
  takeRouteOff(table, edge);
  measureRoute(table, seat);
  reassignAward(table, LONGEST_ROUTE);
}

/** The caller counts the routes again. */
export function takeBuildingOff(table: Table, corner: number): void {
  table.log?.push({
    type: 'pieceRemoved',
    seat: table.cornerOwner[corner],
    piece: ALL_PIECES[table.cornerPiece[corner]],
    at: table.grid.names.corner[corner],
  });
  if (table.cornerPiece[corner] === CITY) table.rules.extension?.loseCity(table, corner);
  liftBuilding(table, corner);
}

export function removeBuilding(table: Table, corner: number): void {
  if (table.cornerOwner[corner] === NONE) return;
  takeBuildingOff(table, corner);
  recountAt(table, corner);
}

/** A city becomes a settlement, and a settlement is lost. With no settlement in stock, the city piece stands in for one. */
export function reduceBuilding(table: Table, corner: number): void {
  if (table.cornerPiece[corner] !== CITY) {
    removeBuilding(table, corner);
    return;
  }
  const seat = table.cornerOwner[corner];
  table.log?.push({ type: 'cityReduced', seat, piece: 'city', at: table.grid.names.corner[corner] });
  table.rules.extension?.loseCity(table, corner);
  const toppled = stockOf(table, seat, SETTLEMENT) === 0 ? 1 : 0;
  putBuilding(table, seat, SETTLEMENT, corner);
  setToppled(table, corner, toppled);
}
