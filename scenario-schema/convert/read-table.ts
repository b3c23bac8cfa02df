/** Reads a table from a file or the clipboard. It gives every row, or the first fault and none. */
import { LIMITS } from '../format/limits.ts';
import { readCell } from './cells.ts';
import { filledCells, type GridCell, type Line, placeOf } from './csv.ts';
import { findNamed } from './find-named.ts';
import { type Cell, type Column, KEY, orFault, type Row, refuse, type TableFault } from './table.ts';
import { bareLines, type Heads, headsOf, layoutOf, namesRow, type TableLayout } from './table-layout.ts';

export interface TableRead {
  readonly rows: readonly Row[];
  /** The headings of the columns that were left out. */
  readonly ignored: readonly string[];
}

export type TableReading = TableRead | { readonly fault: TableFault };

const TOTAL = [{ id: 'total', names: ['grand total'] }];

function cellAt(cell: GridCell, column: Column): Cell {
  const read = orFault(() => ({ value: readCell(cell.text, column) }));
  return 'fault' in read ? refuse({ ...read.fault, text: cell.text, ...placeOf(cell) }) : read.value;
}

function rowOf(line: Line, { columns }: Heads, headings: Line = []): Row {
  const extra = line.find(({ text }, index) => text && !columns[index] && index >= headings.length);
  if (extra) refuse({ cause: 'extraCell', text: extra.text, ...placeOf(extra) });
  const cells = columns.flatMap((column, index) =>
    column ? [[column.id, cellAt(line[index] ?? { text: '', row: line[0].row, column: index }, column)]] : [],
  );
  return Object.fromEntries(cells);
}

/** A remark, the headings again on a new page, or the sum at the foot. */
function isAside(line: Line, isLast: boolean, columns: readonly Column[], headings: Line = []): boolean {
  const [first, ...rest] = filledCells(line);
  if (rest.length === 0 && /^(?:#|\/\/|sep=)/.test(first.text)) return true;
  if (headings.length > 1 && headings.every(({ text }, index) => text === line[index]?.text)) return true;
  const isSum = rest.every(({ text }) => /^[\d.,]+$/.test(text)) && findNamed(first.text, TOTAL) !== undefined;
  return isLast && isSum && !namesRow(first, columns);
}

function rowsOf(lines: readonly Line[], heads: Heads, headings?: Line): TableRead {
  if (lines.length === 0) refuse({ cause: 'noRows' });
  if (lines.length > LIMITS.names) refuse({ cause: 'tooManyRows' });
  const seen = new Map<Cell, number>();
  const rows = lines.map((line) => {
    const row = rowOf(line, heads, headings);
    const key = row[KEY];
    if (!key) return row;
    const cell = line[heads.columns.findIndex((column) => column?.id === KEY)];
    const first = seen.get(key);
    if (first) refuse({ cause: 'rowTwice', text: cell.text, values: { first }, ...placeOf(cell) });
    seen.set(key, cell.row + 1);
    return row;
  });
  return { rows, ignored: heads.ignored };
}

/** Without headings, the columns are those on screen, and whatever stands alone above the rows is a title. */
function wholeTable({ headings, lines: all }: TableLayout, columns: readonly Column[]): TableRead {
  const lines = all.filter((line, index) => !isAside(line, index === all.length - 1, columns, headings));
  if (headings) return rowsOf(lines, headsOf(headings, lines, columns), headings);
  const first = lines.findIndex((line) => line.length > 1 || namesRow(line[0], columns));
  const rows = lines.slice(Math.max(0, first));
  const shown = columns.filter(({ hidden }) => !hidden);
  const width = Math.max(...rows.map((line) => line.length));
  if (width === 1 && shown[0].id === KEY) refuse({ cause: 'missingColumn', text: shown[1].names[0] });
  return rowsOf(rows, { columns: shown.slice(0, width), ignored: [] });
}

export function readTable(text: string, columns: readonly Column[]): TableReading {
  return orFault(() => wholeTable(layoutOf(text, columns), columns));
}

export interface PasteTarget {
  /** The id of the column that has the focus. */
  readonly column: string;
  /** The keys of the rows, from the one that has the focus down. */
  readonly keys: readonly string[];
}

/** Rows that bring their headings or their names go where those say. A bare block is laid down from the target. */
export function readPaste(text: string, columns: readonly Column[], { column, keys }: PasteTarget): TableReading {
  return orFault(() => {
    const shown = columns.filter(({ hidden }) => !hidden);
    const hasGivenRows = shown[0].id === KEY;
    const from = shown.slice(shown.findIndex(({ id }) => id === column));
    // Spreadsheets copy with tabs. Without any, a comma is part of a text, unless headings or names show otherwise.
    const tabbed = layoutOf(text, columns, ['\t']);
    const free = text.includes('\t') ? tabbed : layoutOf(text, columns);
    const isNamed = (line: Line): boolean =>
      line.length > 1 && (line.length > from.length || !/^\d/.test(line[0].text)) && namesRow(line[0], columns);
    if ((free.headings?.length ?? 0) > 1 || free.lines.some(isNamed)) return wholeTable(free, columns);

    const isHeaded = tabbed.headings?.[0].row === 0;
    const { headings, lines } = isHeaded ? tabbed : { headings: undefined, lines: bareLines(text) };
    const width = Math.max(1, ...lines.map((line) => line.length));
    const heads = { columns: headings ? [findNamed(headings[0].text, columns)] : from.slice(0, width), ignored: [] };
    // An empty row inside the block still stands for a row, so that those below it do not slip.
    const offsetOf = (line: Line): number => line[0].row - (headings ? headings[0].row + 1 : 0);
    const spare = hasGivenRows && lines.find((line) => offsetOf(line) >= keys.length);
    if (spare) refuse({ cause: 'extraRow', row: spare[0].row + 1 });
    const { rows } = rowsOf(lines, heads);
    return { rows: rows.map((row, index) => ({ [KEY]: keys[offsetOf(lines[index])], ...row })), ignored: [] };
  });
}
