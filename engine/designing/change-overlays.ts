/** Changes by hand to what overlays declare: tokens and counters. */
import type { ChangeOf, Holder } from '../../scenario-schema/format/change.ts';
import { placeOf } from '../../scenario-schema/geometry/places.ts';
import { NONE } from '../board/grid.ts';
import type { Table } from '../core/table.ts';
import { counterCell } from '../overlay/counters.ts';
import { FACE_UP, faceOf, flipToken, holderOf, putToken, SEEN_BY_ALL, tokensAt } from '../overlay/tokens.ts';
import { demand, placeOnBoard } from './change-fault.ts';

function holderId(table: Table, holder: Holder): number {
  if (holder === null) return NONE;
  if ('place' in holder) {
    const { kind } = placeOf(holder.place);
    return holderOf(table, kind, placeOnBoard(table, kind, holder.place));
  }
  if ('seat' in holder) {
    demand(holder.seat < table.seats, 'noSuchSeat');
    return holderOf(table, 'seat', holder.seat);
  }
  const pile = table.rules.catalog.names.lists.pile.indexOf(holder.pile);
  demand(pile !== NONE, 'notInPlay');
  return holderOf(table, 'pile', pile);
}

/** Topmost first. With `NONE`, those that are out of the game. */
export function tokensOn(table: Table, holder: number): number[] {
  if (holder !== NONE) return tokensAt(table, holder, NONE);
  return [...table.tokenHolder.keys()].filter((token) => table.tokenHolder[token] === NONE);
}

/** Moves the topmost token that fits. One that goes back to a pile lies as its table says. */
export function moveTokenByHand(table: Table, { kind, face, from, to, faceUp }: ChangeOf<'token'>): void {
  const { kinds, kindOf } = table.rules.catalog;
  const declared = kinds.find(({ id }) => id === kind);
  demand(declared !== undefined, 'notInPlay');
  const token = tokensOn(table, holderId(table, from)).find(
    (each) => kinds[kindOf[each]] === declared && (face === undefined || faceOf(table, each).id === face),
  );
  demand(token !== undefined, 'noSuchToken');
  putToken(table, token, holderId(table, to));
  if (to && 'pile' in to) table.tokenSeen[token] = declared.table.faceDown ? 0 : FACE_UP | SEEN_BY_ALL;
  if (faceUp !== undefined) flipToken(table, token, faceUp);
}

export function setCounterByHand(table: Table, { counter: name, value, seat, place }: ChangeOf<'counter'>): void {
  const { counters } = table.rules.catalog;
  const counter = counters.findIndex(({ id }) => id === name);
  demand(counter !== NONE, 'notInPlay');
  const { of, perSeat } = counters[counter];
  const kind = place === undefined ? undefined : placeOf(place).kind;
  demand(of === 'game' || of === 'seat' ? kind === undefined : kind === of, 'wrongOwner');
  demand((seat !== undefined) === (of === 'seat' || perSeat), 'wrongOwner');
  const owner = place && kind ? placeOnBoard(table, kind, place) : of === 'seat' ? seat : 0;
  table.counters[counterCell(table, counter, owner ?? 0, seat ?? 0)] = value;
}
