/** Between CSV text and a grid of cells. */
import Papa from 'papaparse';
import { refuse } from './table.ts';

export const DELIMITERS = ['\t', ',', ';', '|'] as const;

export interface GridCell {
  readonly text: string;
  /** Both count from 0. */
  readonly row: number;
  readonly column: number;
}

export type Line = readonly GridCell[];

/** Text that a spreadsheet would take for a formula, or that reading would trim. An apostrophe in front guards it. */
const NEEDS_GUARD = /^[=+\-@＝＋－＠'\s]|\s$/;

function unguarded(written: string): string {
  if (written.startsWith("'") && NEEDS_GUARD.test(written.slice(1))) return written.slice(1);
  return written.trim().replace(/^="([^"]*)"$/, '$1');
}

/** Where a cell is, as a spreadsheet names it. */
export function placeOf({ row, column }: GridCell): { row: number; cell: string } {
  const lettersOf = (index: number): string =>
    index < 0 ? '' : lettersOf(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));
  return { row: row + 1, cell: `${lettersOf(column)}${row + 1}` };
}

export function filledCells(line: Line): GridCell[] {
  return line.filter(({ text }) => text !== '');
}

export interface Grid {
  /** Empty rows are left out. */
  readonly lines: readonly Line[];
  /** The row of a quotation mark that is not closed, or not where one can be. */
  readonly brokenRow?: number;
}

export function gridOf(text: string, delimiter: string, mostRows: number): Grid {
  // A space after the delimiter would hide the quotation mark that follows it.
  const padding = new RegExp(`"[^"]*"|(?<=^|[${delimiter}]) +(?=")`, 'gm');
  const tidy = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(padding, (match) => (match.startsWith('"') ? match : ''));
  const lines: Line[] = [];
  let row = 0;
  let brokenRow: number | undefined;
  Papa.parse<string[]>(`${tidy}\n`, {
    delimiter,
    newline: '\n',
    step: ({ data, errors }, parser) => {
      if (errors.length > 0) brokenRow ??= row + 1;
      const texts = data.map(unguarded);
      const used = texts.slice(0, texts.findLastIndex(Boolean) + 1);
      if (used.length > 0) lines.push(used.map((cell, column) => ({ text: cell, row, column })));
      row += 1;
      if (lines.length > mostRows) parser.abort();
    },
  });
  if (lines.length > mostRows) refuse({ cause: 'tooManyRows' });
  return { lines, brokenRow };
}

/** With the byte order mark that tells Excel that it is UTF-8. */
export function csvOf(lines: readonly (readonly (string | number)[])[]): string {
  const guarded = lines.map((line) =>
    line.map((cell) => (typeof cell === 'string' && NEEDS_GUARD.test(cell) ? `'${cell}` : cell)),
  );
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t|]/.test(cell);
  return `\ufeff${Papa.unparse(guarded, { quotes })}\r\n`;
}
