/** The words that search the board. */
import { NONE } from '../board/grid.ts';
import { spend } from '../core/fault.ts';
import type { Table } from '../core/table.ts';
import type { List } from '../core/tasks.ts';

/** One place's entries in a flat table of the grid, without those that equal `missing`. */
export function entriesOf(flat: Int16Array, place: number, each: number, missing: number = NONE): number[] {
  const entries: number[] = [];
  for (let slot = place * each; slot < (place + 1) * each && slot < flat.length; slot++)
    if (flat[slot] !== missing) entries.push(flat[slot]);
  return entries;
}

/** `start` and all that can be reached from it in at most `steps`, in board order. */
function spread(table: Table, start: number, steps: number, next: (place: number) => readonly number[]): number[] {
  const distances = new Map([[start, 0]]);
  for (const [place, distance] of distances) {
    if (distance >= steps) break;
    spend(table, 10);
    for (const neighbor of next(place)) if (!distances.has(neighbor)) distances.set(neighbor, distance + 1);
  }
  return [...distances.keys()].sort((a, b) => a - b);
}

export function neighborsOf(table: Table, hex: number): number[] {
  return entriesOf(table.grid.hexNeighbors, hex, 6, table.grid.frame);
}

/** The hexes joined to `hex` that all pass the test. */
export function joinedHexes(table: Table, hex: number, test: (hex: number) => unknown): List {
  return test(hex) ? spread(table, hex, Number.POSITIVE_INFINITY, (each) => neighborsOf(table, each).filter(test)) : [];
}

export function hexesWithin(table: Table, hex: number, steps: number): List {
  return spread(table, hex, steps, (each) => neighborsOf(table, each)).filter((each) => each !== hex);
}

export function cornersWithin(table: Table, corner: number, steps: number, along: (edge: number) => boolean): List {
  const { grid } = table;
  const next = (each: number): number[] =>
    entriesOf(grid.cornerEdges, each, 3)
      .filter(along)
      .map((edge) => grid.otherEnd(edge, each));
  return spread(table, corner, steps, next).filter((each) => each !== corner);
}
