/** What a change by hand can set that no view shows: counters without a title, and the tokens that lie ready. */
import type { Holder } from '../../scenario-schema/format/change.ts';
import { placeOf } from '../../scenario-schema/geometry/places.ts';
import { NONE } from '../board/grid.ts';
import type { Game } from '../game/game.ts';
import { counterCell } from '../overlay/counters.ts';
import { describeHolder, faceOf } from '../overlay/tokens.ts';

export interface CounterReading {
  readonly counter: string;
  readonly value: number;
  readonly seat?: number;
  readonly place?: string;
}

/** The counters of the game, of every seat, and of one place. */
export function countersAt(game: Game, place?: string): CounterReading[] {
  return game.inspect((table) => {
    const kind = place === undefined ? undefined : placeOf(place).kind;
    const site = place && kind ? table.grid.idOf(kind, place) : NONE;
    return table.rules.catalog.counters.flatMap(({ id, of, perSeat }, counter) => {
      const ofPlace = of === kind && site !== NONE;
      if (!ofPlace && of !== 'game' && of !== 'seat') return [];
      const seats = of === 'seat' || perSeat ? table.seatsFrom(0) : [undefined];
      return seats.map((seat) => {
        const owner = ofPlace ? site : of === 'seat' ? seat : 0;
        const value = table.counters[counterCell(table, counter, owner ?? 0, seat ?? 0)];
        return { counter: id, value, ...(seat !== undefined && { seat }), ...(ofPlace && { place }) };
      });
    });
  });
}

export interface SpareToken {
  readonly kind: string;
  readonly face: string;
  readonly from: Holder;
}

/** One of each face that lies in a pile or is out of the game, in the order of the tables. */
export function spareTokens(game: Game): SpareToken[] {
  return game.inspect((table) => {
    const { kinds, faces, firstHolder } = table.rules.catalog;
    const tokens = [...table.tokenHolder.keys()];
    return faces.flatMap((face) => {
      const holders = tokens.filter((token) => faceOf(table, token) === face).map((token) => table.tokenHolder[token]);
      const holder = holders.find((each) => each >= firstHolder.pile) ?? holders.find((each) => each === NONE);
      return holder === undefined
        ? []
        : { kind: kinds[face.kind].id, face: face.id, from: describeHolder(table, holder) };
    });
  });
}
