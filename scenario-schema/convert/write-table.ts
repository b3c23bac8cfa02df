import { writeCell } from './cells.ts';
import { csvOf } from './csv.ts';
import type { Column, Row } from './table.ts';

/** CSV that `readTable` turns back into the same rows. */
export function writeTable(rows: readonly Row[], columns: readonly Column[]): string {
  const written = columns.filter(({ id, hidden }) => !hidden || rows.some((row) => (row[id] ?? null) !== null));
  const cellsOf = (row: Row): (string | number)[] =>
    written.map((column) => {
      const cell = row[column.id];
      return typeof cell === 'number' ? cell : writeCell(cell, column);
    });
  return csvOf([written.map(({ names }) => names[0]), ...rows.map(cellsOf)]);
}
