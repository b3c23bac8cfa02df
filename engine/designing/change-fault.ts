/** Why a change by hand is refused. Only what would break the state is: the rules of building do not bind it. */
import type { PlaceKind } from '../../scenario-schema/geometry/places.ts';
import { NONE } from '../board/grid.ts';
import type { Table } from '../core/table.ts';
import faults from './messages/en.json' with { type: 'json' };

export type ChangeFault = keyof typeof faults;

export class RefusedChange extends Error {
  override readonly name = 'RefusedChange';

  constructor(
    readonly fault: ChangeFault,
    detail?: string,
  ) {
    super(detail ? `${faults[fault]} ${detail}` : faults[fault]);
  }
}

export function demand(holds: boolean, fault: ChangeFault): asserts holds {
  if (!holds) throw new RefusedChange(fault);
}

export function placeOnBoard(table: Table, kind: PlaceKind, name: string): number {
  const place = table.grid.idOf(kind, name);
  demand(place !== NONE, 'offBoard');
  return place;
}
