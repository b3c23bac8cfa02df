/** Finds a table in a grid: its delimiter, its headings, and the rows that count. */
import { LIMITS } from '../format/limits.ts';
import { DELIMITERS, filledCells, type GridCell, gridOf, type Line, placeOf } from './csv.ts';
import { findNamed } from './find-named.ts';
import { type Column, KEY, refuse } from './table.ts';

/** How many rows may stand above the headings. */
const MOST_TITLES = 20;
const MOST_HEADINGS = 100;

export interface TableLayout {
  /** Undefined where the rows come without headings. */
  readonly headings?: Line;
  readonly lines: readonly Line[];
}

function headingsIn(line: Line, columns: readonly Column[]): number {
  const found = line.slice(0, MOST_HEADINGS).flatMap(({ text }) => findNamed(text, columns) ?? []);
  return new Set(found).size;
}

/** Whether the cell names one of the rows that the table always has. */
export function namesRow(cell: GridCell | undefined, columns: readonly Column[]): boolean {
  const key = columns.find(({ id }) => id === KEY);
  return cell !== undefined && key?.type === 'choice' && findNamed(cell.text, key.choices) !== undefined;
}

function isFigure({ text }: GridCell): boolean {
  return /^[+-]?[\d.,]+$/.test(text);
}

/** Where the headings are: the first row that has the most of them. */
function headingRowOf(lines: readonly Line[], columns: readonly Column[]): number {
  const counts = lines
    .slice(0, MOST_TITLES + 1)
    .map((line) => (namesRow(line[0], columns) && line.some(isFigure) ? 0 : headingsIn(line, columns)));
  const most = Math.max(0, ...counts);
  const index = counts.indexOf(most);
  if (most !== 1) return most === 0 ? -1 : index;
  // One known word may as well be a title above wider rows, or the text of a row.
  const width = filledCells(lines[index]).length;
  const isTitle = width === 1 && lines.some((line) => filledCells(line).length > 1);
  const isRow =
    lines[index].some(isFigure) || (index > 0 && filledCells(lines[index - 1]).length >= width && width > 1);
  return isTitle || isRow ? -1 : index;
}

/** Names along the top with their counts below are turned, to run down the side. */
function upright(lines: readonly Line[], columns: readonly Column[]): readonly Line[] {
  const [names, counts] = lines.slice(-2);
  const isAcross =
    counts &&
    lines.slice(0, -2).every((line) => filledCells(line).length === 1) &&
    columns.filter(({ hidden }) => !hidden).length === 2 &&
    names.length > 2 &&
    names.slice(1).every((cell) => namesRow(cell, columns));
  if (!isAcross) return lines;
  return (counts.length > names.length ? counts : names).map(({ column }) =>
    [names, counts].map((line) => line[column] ?? { text: '', row: line[0].row, column }),
  );
}

export function layoutOf(
  text: string,
  columns: readonly Column[],
  delimiters: readonly string[] = DELIMITERS,
): TableLayout {
  if (text.length > LIMITS.bytes) refuse({ cause: 'tooLarge' });
  if (text.includes('\0')) refuse({ cause: 'notText' });
  const layouts = delimiters.map((delimiter) => {
    const grid = gridOf(text, delimiter, LIMITS.names + MOST_TITLES);
    const lines = upright(grid.lines, columns);
    const at = headingRowOf(lines, columns);
    const split = lines.filter((line) => line.length > 1).length;
    const named = lines.filter((line) => line.length > 1 && namesRow(line[0], columns)).length;
    // Headings say more about the delimiter than any number of rows that it happens to split.
    const score = (at < 0 ? 0 : headingsIn(lines[at], columns) - 1) * (2 * lines.length + 1) + named + split;
    return { ...grid, lines, at, score };
  });
  const { lines, at, brokenRow } = layouts.reduce((best, each) => (each.score > best.score ? each : best));
  if (brokenRow) refuse({ cause: 'openQuote', row: brokenRow });
  return at < 0 ? { lines } : { headings: lines[at], lines: lines.slice(at + 1) };
}

/** Every row of a block that was copied from a spreadsheet. */
export function bareLines(text: string): readonly Line[] {
  return gridOf(text, '\t', LIMITS.names).lines;
}

export interface Heads {
  /** By position. Undefined for one that is left out. */
  readonly columns: readonly (Column | undefined)[];
  readonly ignored: readonly string[];
}

/** A heading that is not known is left out, unless its cells name the rows, or it stands over the only figures. */
export function headsOf(headings: Line, lines: readonly Line[], columns: readonly Column[]): Heads {
  const found = headings.map(({ text }) => findNamed(text, columns));
  const twice = headings.find((_, index) => found[index] && found.indexOf(found[index]) < index);
  if (twice) refuse({ cause: 'columnTwice', text: twice.text, ...placeOf(twice) });
  const unknown = (): number[] => headings.flatMap((_, index) => (found[index] ? [] : index));
  const [key, ...others] = columns.filter(({ hidden }) => !hidden);
  if (key.id === KEY) {
    const at = found.includes(key)
      ? found.indexOf(key)
      : unknown().find((index) => namesRow(lines[0]?.[index], columns));
    if (at === undefined) refuse({ cause: 'missingColumn', row: headings[0].row + 1, text: key.names[0] });
    found[at] = key;
    if (found.filter(Boolean).length === 1) {
      const rest = unknown().filter((index) => headings[index].text);
      if (rest.length === 1 && others.length === 1) found[rest[0]] = others[0];
      else refuse({ cause: 'missingColumn', row: headings[0].row + 1, text: others[0].names[0] });
    }
  }
  return { columns: found, ignored: unknown().flatMap((index) => headings[index].text || []) };
}
