/** The rounds in which the first pieces are placed. */
import { NONE } from '../../board/grid.ts';
import { CITY, isRoutePiece, ROAD, SETTLEMENT, SHIP, VIA_FOUNDING } from '../../core/ids.ts';
import { BUILD, detailOf, IntList, moveOf, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { type Step, step, type Wait, wait } from '../../core/tasks.ts';
import { canPlace, listPlacements, placePiece, refusePlacement } from './building.ts';
import { STARTING_CARDS } from './production.ts';
import { startTurn } from './turn.ts';

function listRoutesAt(table: Table, seat: number, corner: number, moves: IntList): void {
  for (let piece = ROAD; piece <= SHIP; piece++) {
    for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
      const edge = table.grid.cornerEdges[slot];
      if (edge !== NONE && refusePlacement(table, seat, piece, edge, VIA_FOUNDING) === null)
        moves.push(moveOf(BUILD, edge, piece));
    }
  }
}

const possibleRoutes = new IntList();

/** The road or ship that comes with the building on the corner in `a`. It is skipped when there is no place for it. */
export const FOUND_ROUTE: Wait = wait({
  name: 'foundRoute',
  pending(table, { seat, a: corner }): boolean {
    possibleRoutes.length = 0;
    listRoutesAt(table, seat, corner, possibleRoutes);
    return possibleRoutes.length > 0;
  },
  list: (table, task, seat, moves) => listRoutesAt(table, seat, task.a, moves),
  refuse(table, { a: corner }, seat, move) {
    if (typeOf(move) !== BUILD) return 'otherDecision';
    if (!isRoutePiece(detailOf(move))) return 'wrongPiece';
    if (!table.grid.cornerEdges.subarray(corner * 3, corner * 3 + 3).includes(targetOf(move)))
      return 'notAtNewBuilding';
    return refusePlacement(table, seat, detailOf(move), targetOf(move), VIA_FOUNDING);
  },
  play(table, _task, seat, move): void {
    table.tasks.pop();
    placePiece(table, seat, detailOf(move), targetOf(move), VIA_FOUNDING);
  },
  describe: () => ({ kind: 'found' }),
});

/** `a`: the kind of building. `b`: 1 when it earns starting cards. */
export const FOUND_BUILDING: Wait = wait({
  name: 'foundBuilding',
  pending: () => true,
  list: (table, task, seat, moves) => listPlacements(table, seat, task.a, VIA_FOUNDING, moves),
  refuse(table, { a: piece }, seat, move) {
    if (typeOf(move) !== BUILD) return 'otherDecision';
    return detailOf(move) === piece ? refusePlacement(table, seat, piece, targetOf(move), VIA_FOUNDING) : 'wrongPiece';
  },
  play(table, task, seat, move): void {
    const corner = targetOf(move);
    table.tasks.pop();
    table.push(FOUND_ROUTE, seat, corner);
    if (task.b) table.push(STARTING_CARDS, seat, corner);
    placePiece(table, seat, task.a, corner, VIA_FOUNDING);
  },
  describe: () => ({ kind: 'found' }),
});

export const FIRST_TURN: Step = step('firstTurn', (table) => startTurn(table, 0));

/** `a`: how many starting buildings have been placed. */
export const FOUNDING: Step = step('founding', (table, { a: placed }) => {
  const round = table.rules.settings.founding.rounds.at(Math.floor(placed / table.seats));
  if (!round) {
    table.turn = 0;
    table.push(FIRST_TURN, 0);
    table.rules.on.foundingEnded?.(table);
    return;
  }
  const position = placed % table.seats;
  const seat = round.reverse ? table.seats - 1 - position : position;
  const piece = round.piece === 'city' ? CITY : SETTLEMENT;
  table.turn = seat;
  if (!canPlace(table, seat, piece, VIA_FOUNDING)) table.end({ kind: 'noRoomToFound', seat });
  table.push(FOUNDING, seat, placed + 1);
  table.push(FOUND_BUILDING, seat, piece, round.collect ? 1 : 0);
});
