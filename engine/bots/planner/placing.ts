/** Where to put a piece that costs nothing, and which ship to move. */

import { NONE } from '../../board/grid.ts';
import { CITY, COAST, isRoutePiece, LONGEST_ROUTE, SHIP } from '../../core/ids.ts';
import { BUILD, detailOf, MOVE_SHIP, moveOf, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { refuseSite } from '../../rules/base/sites.ts';
import { shipIn } from '../../rules/seafarers/ships.ts';
import { bestFirst } from './projects.ts';
import type { Situation } from './situation.ts';
import { bestBy } from './spending.ts';

/** What a first foothold on the coast is worth in a game with ships. */
const COAST_WORTH = 55;
/** How many ships more than its stock a line may count on, by moving those left behind. */
const MOVABLE_SHIPS = 3;

function isCoastal(table: Table, corner: number): boolean {
  return (table.cornerTraits[corner] & COAST) !== 0;
}

export function placeFreePiece({ table, seat, legal, prospects, trials }: Situation): number {
  const buildings = legal.filter((move) => !isRoutePiece(detailOf(move)));
  if (buildings.length > 0 && buildings.every((move) => detailOf(move) > CITY))
    return trials.best(table, seat, buildings);
  if (buildings.length > 0) {
    const landlocked =
      table.rules.pieces[SHIP] &&
      !table.cornerOwner.some((owner, corner) => owner === seat && isCoastal(table, corner));
    const coastWorth = (move: number): number => (landlocked && isCoastal(table, targetOf(move)) ? COAST_WORTH : 0);
    return bestBy(buildings, (move) => prospects.buildingWorth(detailOf(move), targetOf(move)) + coastWorth(move));
  }
  const [line] = prospects.lines(legal).sort(bestFirst);
  const move = line?.move ?? prospects.extension(legal).move;
  return move === NONE ? legal[0] : move;
}

/** Whether a settlement could be built at an end of the ship, thanks to it. */
function servesSite(table: Table, ship: number): boolean {
  return [0, 1].some((end) => refuseSite(table, table.grid.edgeCorners[ship * 2 + end]) === null);
}

/** Moves a ship that serves no site to the head of the seat's best line. */
export function moveIdleShip({ table, seat, legal, prospects, trials }: Situation): number {
  const moves = legal.filter((move) => typeOf(move) === MOVE_SHIP && !servesSite(table, shipIn(table, seat, move)));
  if (moves.length === 0) return NONE;
  const asPlacement = (move: number): number => moveOf(BUILD, targetOf(move), SHIP);
  const [line] = prospects.lines(
    [...new Set([...prospects.placements(SHIP), ...moves.map(asPlacement)])],
    MOVABLE_SHIPS,
  );
  const ahead = moves.filter((move) => asPlacement(move) === line?.move);
  const keepsAward = (move: number): boolean =>
    table.holder[LONGEST_ROUTE] !== seat || trials.gainOf(table, seat, move) >= 0;
  return ahead.find(keepsAward) ?? NONE;
}
