/** Where to put a piece that costs nothing, and which ship to move. */

import { NONE } from '../../board/grid.ts';
import { CITY, COAST, isRoutePiece, LONGEST_ROUTE, ROAD, SHIP } from '../../core/ids.ts';
import { detailOf, MOVE_SHIP, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { buildingsOf, stockOf } from '../../rules/base/pieces.ts';
import { refuseSite } from '../../rules/base/sites.ts';
import { shipIn } from '../../rules/seafarers/ships.ts';
import { bestExtension, bestLine, type Openings } from './lines.ts';
import type { Situation } from './situation.ts';
import { bestBy } from './spending.ts';

/** What a first foothold on the coast is worth in a game with ships. */
const COAST_WORTH = 55;
/** How many ships more than its stock a line may count on, by moving those left behind. */
const MOVABLE_SHIPS = 3;

function isCoastal(table: Table, corner: number): boolean {
  return (table.cornerTraits[corner] & COAST) !== 0;
}

function placeBuilding({ table, seat, prospects }: Situation, moves: readonly number[]): number {
  const landlocked = table.rules.pieces[SHIP] && !buildingsOf(table, seat).some((corner) => isCoastal(table, corner));
  const coastWorth = (move: number): number => (landlocked && isCoastal(table, targetOf(move)) ? COAST_WORTH : 0);
  return bestBy(moves, (move) => prospects.buildingWorth(detailOf(move), targetOf(move)) + coastWorth(move));
}

function placeRoute({ table, seat, legal, prospects }: Situation): number {
  const edgesFor = (piece: number): number[] => legal.filter((move) => detailOf(move) === piece).map(targetOf);
  const openings: Openings = [edgesFor(ROAD), edgesFor(SHIP)];
  const byRoad = bestLine(prospects, ROAD, openings[ROAD])?.project;
  const byShip = bestLine(prospects, SHIP, openings[SHIP])?.project;
  const line = byShip && byShip.rate > (byRoad?.rate ?? 0) ? byShip : byRoad;
  return (line ?? bestExtension(table, seat, openings))?.move ?? NONE;
}

export function placeFreePiece(situation: Situation): number {
  const { seat, legal } = situation;
  const buildings = legal.filter((move) => !isRoutePiece(detailOf(move)));
  if (buildings.length === 0) return placeRoute(situation);
  return buildings.every((move) => detailOf(move) > CITY)
    ? situation.trials.best(situation.table, seat, buildings)
    : placeBuilding(situation, buildings);
}

/** Whether a settlement could be built at an end of the ship, thanks to it. */
function servesSite(table: Table, ship: number): boolean {
  const { edgeCorners } = table.grid;
  return refuseSite(table, edgeCorners[ship * 2]) === null || refuseSite(table, edgeCorners[ship * 2 + 1]) === null;
}

/** Moves a ship that serves no site to the head of the seat's best line. */
export function moveIdleShip(situation: Situation): number {
  const { seat, legal } = situation;
  const moves = legal.filter(
    (move) => typeOf(move) === MOVE_SHIP && !servesSite(situation.table, shipIn(situation.table, seat, move)),
  );
  if (moves.length === 0) return NONE;
  const { table, prospects } = situation;
  const line =
    stockOf(table, seat, SHIP) > MOVABLE_SHIPS
      ? prospects.voyage
      : bestLine(prospects, SHIP, [...prospects.places(SHIP), ...moves.map(targetOf)], MOVABLE_SHIPS)?.project;
  if (!line) return NONE;
  const keepsAward = (move: number): boolean =>
    table.holder[LONGEST_ROUTE] !== seat || situation.trials.gainOf(table, seat, move) >= 0;
  return moves.find((move) => targetOf(move) === targetOf(line.move) && keepsAward(move)) ?? NONE;
}
