/** Searching for lines takes longer than anything else in a plan, and mostly finds what it found the turn before. */
import { CITY, SETTLEMENT } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { stockOf } from '../../rules/base/pieces.ts';

/** For how many rounds after its turn a search serves, if the seat's position stays as it was. */
const ROUNDS_OF_USE = 2;

/** One number for the edges that a seat could build on, and for what else of its own a search depends on. */
function markOf(table: Table, seat: number, edges: readonly number[]): number {
  let mark = 64 * table.buildingCount[seat] + Math.sign(stockOf(table, seat, SETTLEMENT));
  mark += 2 * Math.sign(stockOf(table, seat, CITY));
  for (const edge of edges) mark = (Math.imul(mark, 31) + edge) >> 0;
  return mark & 0x3fffffff;
}

/** The last result of one kind of search. */
export class Survey<Found> {
  private found: Found | undefined = undefined;
  private mark = -1;
  private turn = 0;

  /** Searches anew if the last search is old, began from other edges, or found what no longer `holds`. */
  of(
    table: Table,
    seat: number,
    edges: readonly number[],
    holds: (found: Found) => boolean,
    search: () => Found | undefined,
  ): Found | undefined {
    const mark = markOf(table, seat, edges);
    const age = table.turnNumber - this.turn;
    const isRecent = this.turn > 0 && age >= 0 && age <= ROUNDS_OF_USE * table.seats;
    if (isRecent && mark === this.mark && (this.found === undefined || holds(this.found))) return this.found;
    this.found = search();
    this.mark = mark;
    this.turn = table.turnNumber;
    return this.found;
  }
}
