/** A move as one small integer: its type, a target (a place, a card, a seat) and a detail (a piece, a rate). */
import { MOVE_TYPES } from '../../scenario-schema/format/move.ts';

const typeId = (type: (typeof MOVE_TYPES)[number]): number => MOVE_TYPES.indexOf(type);

/** Target: the corner or edge. Detail: the piece. */
export const BUILD: number = typeId('build');
export const ROLL: number = typeId('roll');
/** Target: the new edge. Detail: the ship's position in its seat's list of routes. */
export const MOVE_SHIP: number = typeId('moveShip');
/** Target: see `tradeTarget`. Detail: the rate, or 0 for the seat's best. */
export const BANK_TRADE: number = typeId('bankTrade');
export const BUY_CARD: number = typeId('buyCard');
export const PLAY_CARD: number = typeId('playCard');
export const END_TURN: number = typeId('endTurn');
export const DISCARD: number = typeId('discard');
export const PICK: number = typeId('pick');
export const MONOPOLIZE: number = typeId('monopolize');
export const MOVE_ROBBER: number = typeId('moveRobber');
/** Target: the hex, or the frame. */
export const MOVE_PIRATE: number = typeId('movePirate');
export const STEAL: number = typeId('steal');
/** Target: one bit for each seat that is asked. The cards are in the table's `operand`. */
export const OFFER_TRADE: number = typeId('offerTrade');
export const ACCEPT_TRADE: number = typeId('acceptTrade');
export const DECLINE_TRADE: number = typeId('declineTrade');
/** Target: the action's index. */
export const ACT: number = typeId('act');
/** Target: the candidate's index. */
export const CHOOSE: number = typeId('choose');
export const PASS: number = typeId('pass');
/** Target: the track. */
export const IMPROVE: number = typeId('improve');
/** Target of these three: the knight's corner. */
export const ACTIVATE: number = typeId('activate');
export const PROMOTE: number = typeId('promote');
export const CHASE: number = typeId('chase');
/** Target: the new corner. Detail: the knight. */
export const MOVE_KNIGHT: number = typeId('moveKnight');
/** Target: the partner. Detail: the resource. */
export const EXCHANGE: number = typeId('exchange');

export const MOST_TARGETS = 1 << 15;

export function moveOf(type: number, target = 0, detail = 0): number {
  return type | (detail << 6) | (target << 15);
}

export function typeOf(move: number): number {
  return move & 63;
}

export function detailOf(move: number): number {
  return (move >> 6) & 511;
}

export function targetOf(move: number): number {
  return move >> 15;
}

export function tradeTarget(give: number, get: number): number {
  return give | (get << 4);
}

export function givenIn(move: number): number {
  return targetOf(move) & 15;
}

export function wantedIn(move: number): number {
  return targetOf(move) >> 4;
}

/** A list of integers that is filled again and again without allocating. */
export class IntList {
  items: Int32Array = new Int32Array(64);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = item;
  }

  toArray(): number[] {
    const items: number[] = [];
    for (let index = 0; index < this.length; index++) items.push(this.items[index]);
    return items;
  }
}
