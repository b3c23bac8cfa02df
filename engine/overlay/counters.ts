import { NONE } from '../board/grid.ts';
import type { Table } from '../core/table.ts';

/** Where a counter's value is kept. `owner` is 0 for the game, and `seat` matters only for a counter kept per seat. */
export function counterCell(table: Table, counter: number, owner: number, seat: number): number {
  const { offset, perSeat } = table.rules.catalog.counters[counter];
  return offset + (perSeat ? owner * table.seats + seat : owner);
}

export function setCounter(table: Table, counter: number, owner: number, seat: number, value: number): void {
  const cell = counterCell(table, counter, owner, seat);
  const { id, of, shown } = table.rules.catalog.counters[counter];
  if (shown && table.counters[cell] !== value) {
    const place = of === 'hex' || of === 'corner' || of === 'edge' ? table.grid.names[of][owner] : undefined;
    table.log?.push({
      type: 'counterChanged',
      counter: id,
      value,
      seat: of === 'seat' ? owner : seat === NONE ? undefined : seat,
      place,
    });
  }
  table.counters[cell] = value;
}
