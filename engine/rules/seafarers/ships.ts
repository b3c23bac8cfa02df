/** Building ships, and moving them. */
import { NONE } from '../../board/grid.ts';
import { SHIP, VIA_MOVE, WATER } from '../../core/ids.ts';
import type { PieceRule, TurnMove } from '../../core/modules.ts';
import { detailOf, MOVE_SHIP, moveOf, targetOf } from '../../core/moves.ts';
import type { Refusal } from '../../core/reasons.ts';
import type { Table } from '../../core/table.ts';
import { placementsOf, placePiece, refusePlacement } from '../base/building.ts';
import { liftRoute } from '../base/pieces.ts';
import { edgesBesidePieces, refuseRoute } from '../base/sites.ts';
import { isOpenShip } from './open-ships.ts';
import { isBesidePirate } from './pirate.ts';

export const SHIP_RULE: PieceRule = {
  piece: SHIP,
  candidates: edgesBesidePieces,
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
  table.edgeOwner[ship] = NONE;
  table.edgePiece[ship] = NONE;
  try {
    return judge();
  } finally {
    table.edgeOwner[ship] = seat;
    table.edgePiece[ship] = SHIP;
  }
}

export const SAIL: TurnMove = {
  type: MOVE_SHIP,
  phase: 'main',
  list(table, seat, moves): void {
    for (let position = 0; position < table.routeCount[seat]; position++) {
      const ship = shipIn(table, seat, moveOf(MOVE_SHIP, 0, position));
      if (refuseLift(table, seat, ship)) continue;
      const { items, length } = whileLifted(table, seat, ship, () => placementsOf(table, seat, SHIP, VIA_MOVE));
      for (let index = 0; index < length; index++)
        if (items[index] !== ship) moves.push(moveOf(MOVE_SHIP, items[index], position));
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
