/** Puts stated pieces and cards in play. Only what would break the state is refused: a position need not be reachable. */

import type { TokenReference } from '../../scenario-schema/format/basics.ts';
import type { SeatPieces } from '../../scenario-schema/format/layout.ts';
import { GOODS, PIECES } from '../../scenario-schema/format/names.ts';
import { type PlaceKind, placeOf, sortPlaces } from '../../scenario-schema/geometry/places.ts';
import type { Finding, Path } from '../../scenario-schema/problems/finding.ts';
import { NONE } from '../board/grid.ts';
import { CITY, isRoutePiece, LAND, ROAD, SETTLEMENT, SHIP, UNEXPLORED, WATER } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { holderOf } from '../overlay/tokens.ts';
import { countsOf, takeFromBank } from '../rules/base/bank.ts';
import { putBuilding, putRoute, stockOf } from '../rules/base/pieces.ts';
import { measureRoute } from '../rules/base/routes.ts';
import type { TokenRequest } from './deal-tokens.ts';
import { SetupError } from './setup-error.ts';

const PIECE_LISTS = [
  ['settlements', SETTLEMENT],
  ['cities', CITY],
  ['roads', ROAD],
  ['ships', SHIP],
] as const;

export function refuse(finding: Finding): never {
  throw new SetupError([finding]);
}

export function placeId(table: Table, kind: PlaceKind, name: string, path: Path): number {
  const id = table.grid.idOf(kind, name);
  return id === NONE ? refuse({ code: 'placeOffBoard', path, place: name }) : id;
}

export function seatId(table: Table, seat: number, path: Path): number {
  return seat < table.seats ? seat : refuse({ code: 'noSuchSeat', path, values: { seat, players: table.seats } });
}

export function holderAt(table: Table, place: string, path: Path): number {
  const { kind } = placeOf(place);
  return holderOf(table, kind, placeId(table, kind, place, path));
}

/** In board order, whatever the order of the keys. */
export function requestsAtPlaces(
  table: Table,
  tokens: Readonly<Record<string, TokenReference[]>>,
  path: Path,
): TokenRequest[] {
  return sortPlaces(Object.keys(tokens)).flatMap((place) => {
    const holder = holderAt(table, place, [...path, place]);
    return tokens[place].map((reference, index) => ({ reference, holder, path: [...path, place, index] }));
  });
}

/** Whether the ground can bear the piece. A face-down hex may turn out to be either. */
export function suitsPiece(table: Table, piece: number, place: number): boolean {
  const traits = isRoutePiece(piece) ? table.edgeTraits[place] : table.cornerTraits[place];
  return (traits & (UNEXPLORED | (piece === SHIP ? WATER : LAND))) !== 0;
}

/** Returns its corner or edge. */
export function layPiece(table: Table, seat: number, piece: number, name: string, path: Path): number {
  const onEdge = isRoutePiece(piece);
  const place = placeId(table, onEdge ? 'edge' : 'corner', name, path);
  const values = { seat, piece: PIECES[piece], owned: table.rules.pieceLimits[piece] };
  if ((onEdge ? table.edgeOwner : table.occupant)[place] !== NONE) refuse({ code: 'placeTaken', path, place: name });
  if (!suitsPiece(table, piece, place)) refuse({ code: 'placeUnfit', path, place: name, values });
  if (stockOf(table, seat, piece) === 0) refuse({ code: 'tooManyPieces', path, place: name, values });
  (onEdge ? putRoute : putBuilding)(table, seat, piece, place);
  return place;
}

export function layPieces(table: Table, seats: readonly SeatPieces[], path: Path): void {
  for (const [seat, pieces] of seats.entries()) {
    for (const [list, piece] of PIECE_LISTS) {
      for (const [index, name] of (pieces[list] ?? []).entries())
        layPiece(table, seat, piece, name, [...path, seat, list, index]);
    }
    for (const [resource, count] of countsOf(pieces.hand ?? {}).entries()) {
      if (takeFromBank(table, seat, resource, count) === count) continue;
      refuse({ code: 'tooManyCards', path: [...path, seat, 'hand'], values: { card: GOODS[resource] } });
    }
  }
  for (let seat = 0; seat < table.seats; seat++) measureRoute(table, seat);
}
