/** Building ships, and moving them. */
import { NONE } from '../../board/grid.ts';
import { SHIP, VIA_MOVE, WATER } from '../../core/ids.ts';
import type { PieceRule, TurnMove } from '../../core/modules.ts';
import { detailOf, IntList, MOVE_SHIP, moveOf, targetOf } from '../../core/moves.ts';
import type { Refusal } from '../../core/reasons.ts';
import type { Table } from '../../core/table.ts';
import { placePiece, refusePlacement } from '../base/building.ts';
import { liftRoute, placedCount, setEdge } from '../base/pieces.ts';
import { edgesBesidePieces, refuseRoute } from '../base/sites.ts';
import { isOpenShip } from './open-ships.ts';
import { isBesidePirate } from './pirate.ts';

export const SHIP_RULE: PieceRule = {
  piece: SHIP,
  candidates: (table, seat, _via, places) => edgesBesidePieces(table, seat, WATER, places),
  refuse(table, seat, edge) {
    if (!(table.edgeTraits[edge] & WATER)) return 'needsWater';
    return refuseRoute(table, seat, SHIP, edge) ?? (isBesidePirate(table, edge) ? 'pirateBlocks' : null);
  },
};

/** The edge of the ship that a move lifts. */
export function shipIn(table: Table, seat: number, move: number): number {
  return table.routes[seat * table.rules.sizes.routes + detailOf(move)];
}

function refuseLift(table: Table, seat: number, ship: number): Refusal {
  if (table.shipMoved) return 'oneShipPerTurn';
  if (table.edgePiece[ship] !== SHIP) return 'notYourShip';
  if (table.edgeTurn[ship] === table.turnNumber) return 'shipTooNew';
  if (isBesidePirate(table, ship)) return 'pirateBlocks';
  if (!isOpenShip(table, seat, ship)) return 'shipNotOpen';
  return table.rules.forbid.moveShip?.(table, seat, ship) ?? null;
}

/** A ship's new place is judged with the ship off the board. */
function whileLifted<T>(table: Table, seat: number, ship: number, judge: () => T): T {
  setEdge(table, ship, NONE, NONE);
  try {
    return judge();
  } finally {
    setEdge(table, ship, seat, SHIP);
  }
}

/** The candidates for a new place, which are the same whichever ship is lifted. */
const berths = new IntList();

function listVoyages(table: Table, seat: number, position: number, moves: IntList): void {
  for (let index = 0; index < berths.length; index++) {
    const edge = berths.items[index];
    if (refusePlacement(table, seat, SHIP, edge, VIA_MOVE) === null) moves.push(moveOf(MOVE_SHIP, edge, position));
  }
}

export const SAIL: TurnMove = {
  type: MOVE_SHIP,
  phase: 'main',
  list(table, seat, moves): void {
    if (table.shipMoved || placedCount(table, seat, SHIP) === 0) return;
    berths.length = 0;
    for (let position = 0; position < table.routeCount[seat]; position++) {
      const ship = shipIn(table, seat, moveOf(MOVE_SHIP, 0, position));
      if (refuseLift(table, seat, ship) !== null) continue;
      if (berths.length === 0) SHIP_RULE.candidates(table, seat, VIA_MOVE, berths);
      whileLifted(table, seat, ship, () => listVoyages(table, seat, position, moves));
    }
  },
  refuse(table, seat, move) {
    const ship = shipIn(table, seat, move);
    const refusal = refuseLift(table, seat, ship) ?? (targetOf(move) === ship ? 'mustMove' : null);
    return (
      refusal ?? whileLifted(table, seat, ship, () => refusePlacement(table, seat, SHIP, targetOf(move), VIA_MOVE))
    );
  },
  play(table, seat, move): void {
    const ship = shipIn(table, seat, move);
    const { edge: names } = table.grid.names;
    table.shipMoved = true;
    table.hasBuilt = true;
    table.log?.push({ type: 'shipMoved', seat, from: names[ship], to: names[targetOf(move)] });
    liftRoute(table, ship);
    placePiece(table, seat, SHIP, targetOf(move), VIA_MOVE);
  },
};
