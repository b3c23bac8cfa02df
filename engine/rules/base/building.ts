/** Placing a piece, whatever its source, and what follows from it. */

import { ALL_PIECES, SOURCES } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { lowestBit } from '../../core/bits.ts';
import { CITY, isRoutePiece, PIECE_COUNT, VIA_MOVE, VIA_PURCHASE } from '../../core/ids.ts';
import type { PieceRule, TurnMove } from '../../core/modules.ts';
import { BUILD, detailOf, IntList, moveOf, targetOf, typeOf } from '../../core/moves.ts';
import type { Refusal } from '../../core/reasons.ts';
import type { Table } from '../../core/table.ts';
import { type Wait, wait } from '../../core/tasks.ts';
import { canPay, heldBits, pay } from './bank.ts';
import { putBuilding, putRoute, stockOf } from './pieces.ts';
import { recountAfterRoute, recountAt } from './routes.ts';

export function placeName(table: Table, piece: number, place: number): string {
  return table.grid.names[isRoutePiece(piece) ? 'edge' : 'corner'][place];
}

function lacksPiece(table: Table, seat: number, piece: number, via: number): boolean {
  // A toppled city is stood up again with its own piece.
  if (via === VIA_MOVE || (piece === CITY && table.toppledCount[seat] > 0)) return false;
  return stockOf(table, seat, piece) === 0;
}

/** Everything but the price. */
export function refusePlacement(table: Table, seat: number, piece: number, place: number, via: number): Refusal {
  const rule = table.rules.pieces[piece];
  if (!rule) return 'notInPlay';
  const refusal = rule.refuse(table, seat, place, via);
  if (refusal) return refusal;
  return lacksPiece(table, seat, piece, via) ? 'noPieceLeft' : vetoPlacement(table, seat, piece, place, via);
}

/** What the overlays have against a placement. */
export function vetoPlacement(table: Table, seat: number, piece: number, place: number, via: number): Refusal {
  const onEdge = isRoutePiece(piece);
  return table.rules.forbid.build?.(table, seat, piece, onEdge ? NONE : place, onEdge ? place : NONE, via) ?? null;
}

const places = new IntList();

function candidatesFor(table: Table, seat: number, piece: number, via: number): IntList {
  places.length = 0;
  if (!lacksPiece(table, seat, piece, via)) table.rules.pieces[piece]?.candidates(table, seat, via, places);
  return places;
}

/** Where the seat may place the piece. The list is overwritten by the next call. */
export function placementsOf(table: Table, seat: number, piece: number, via: number): IntList {
  const { items, length } = candidatesFor(table, seat, piece, via);
  const rule = table.rules.pieces[piece] as PieceRule;
  let kept = 0;
  for (let index = 0; index < length; index++) {
    const place = items[index];
    if (rule.refuse(table, seat, place, via) === null && vetoPlacement(table, seat, piece, place, via) === null)
      items[kept++] = place;
  }
  places.length = kept;
  return places;
}

export function canPlace(table: Table, seat: number, piece: number, via: number): boolean {
  const { items, length } = candidatesFor(table, seat, piece, via);
  for (let index = 0; index < length; index++)
    if (refusePlacement(table, seat, piece, items[index], via) === null) return true;
  return false;
}

export function listPlacements(table: Table, seat: number, piece: number, via: number, moves: IntList): void {
  const { items, length } = placementsOf(table, seat, piece, via);
  for (let index = 0; index < length; index++) moves.push(moveOf(BUILD, items[index], piece));
}

export function placePiece(table: Table, seat: number, piece: number, place: number, via: number): void {
  const { on, afterPlacement } = table.rules;
  const onEdge = isRoutePiece(piece);
  if (via !== VIA_MOVE)
    table.log?.push({
      type: 'built',
      seat,
      piece: ALL_PIECES[piece],
      at: placeName(table, piece, place),
      via: SOURCES[via],
    });
  if (onEdge) {
    putRoute(table, seat, piece, place);
    recountAfterRoute(table, seat, place, via === VIA_MOVE);
  } else if (piece > CITY) {
    table.rules.pieces[piece]?.put?.(table, seat, place);
  } else {
    const isNew = table.cornerOwner[place] === NONE;
    putBuilding(table, seat, piece, place);
    if (isNew) recountAt(table, place);
  }
  // The stack runs these from the last to the first.
  for (const follow of afterPlacement) follow(table, seat, piece, place, via);
  if (onEdge) {
    on.reached?.(table, seat, piece, table.grid.edgeCorners[place * 2 + 1], place, via);
    on.reached?.(table, seat, piece, table.grid.edgeCorners[place * 2], place, via);
  }
  on.built?.(table, seat, piece, onEdge ? NONE : place, onEdge ? place : NONE, via);
}

export const BUY_PIECE: TurnMove = {
  type: BUILD,
  phase: 'main',
  inSpecialBuilding: true,
  list(table, seat, moves): void {
    const { pieces, neededGoods } = table.rules;
    const lacking = ~heldBits(table, seat);
    // A bit for each piece of whose goods the seat holds some, found with no branch.
    let likely = 0;
    for (let piece = 0; piece < pieces.length; piece++)
      likely |= (((neededGoods[piece] & lacking) - 1) >>> 31) << piece;
    for (; likely !== 0; likely &= likely - 1) {
      const piece = lowestBit(likely);
      if (pieces[piece] === undefined) continue;
      if (!lacksPiece(table, seat, piece, VIA_PURCHASE) && canPay(table, seat, piece))
        listPlacements(table, seat, piece, VIA_PURCHASE, moves);
    }
  },
  refuse(table, seat, move) {
    const piece = detailOf(move);
    return (
      refusePlacement(table, seat, piece, targetOf(move), VIA_PURCHASE) ??
      (canPay(table, seat, piece) ? null : 'cannotPay')
    );
  },
  play(table, seat, move): void {
    pay(table, seat, detailOf(move));
    placePiece(table, seat, detailOf(move), targetOf(move), VIA_PURCHASE);
  },
};

/** `kinds` has one bit for each kind of piece. */
export function canPlaceAny(table: Table, seat: number, kinds: number, via: number): boolean {
  for (let piece = 0; piece < PIECE_COUNT; piece++) {
    if (kinds & (1 << piece) && canPlace(table, seat, piece, via)) return true;
  }
  return false;
}

const KIND_BITS = (1 << PIECE_COUNT) - 1;

/** Free pieces. `a`: how many are left. `b`: their kinds, and above those their source. */
export const BUILD_FREE: Wait = wait({
  name: 'buildFree',
  pending: (table, { seat, a, b }) => a > 0 && canPlaceAny(table, seat, b & KIND_BITS, b >> PIECE_COUNT),
  list(table, { b }, seat, moves): void {
    for (let piece = 0; piece < PIECE_COUNT; piece++)
      if (b & (1 << piece)) listPlacements(table, seat, piece, b >> PIECE_COUNT, moves);
  },
  refuse(table, { b }, seat, move) {
    if (typeOf(move) !== BUILD) return 'otherDecision';
    if (!(b & (1 << detailOf(move)))) return 'wrongPiece';
    return refusePlacement(table, seat, detailOf(move), targetOf(move), b >> PIECE_COUNT);
  },
  play(table, task, seat, move): void {
    task.a -= 1;
    placePiece(table, seat, detailOf(move), targetOf(move), task.b >> PIECE_COUNT);
  },
  describe: (_table, task) => ({ kind: 'buildFree', left: task.a }),
});

export function oweFreePieces(table: Table, seat: number, count: number, kinds: number, via: number): void {
  table.push(BUILD_FREE, seat, count, kinds | (via << PIECE_COUNT));
}
