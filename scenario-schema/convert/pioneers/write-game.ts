/** Writes a `.game` file. Pioneers needs LF line ends, the chits before the map, and the closed corners after it. */
import { hexesAt } from '../../geometry/neighbors.ts';
import { sortPlaces } from '../../geometry/places.ts';
import {
  type Cell,
  FIGURES,
  FLAGS,
  figureOf,
  HARBOR_LETTERS,
  LISTS,
  type PioneersGame,
  TERRAIN_LETTERS,
} from './game.ts';
import { cellsOf, cornersOf, type GridCell, sidesOf, sizeOf } from './grid.ts';

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

function letterOf(letters: Readonly<Record<string, string>>, meaning: string): string {
  return Object.keys(letters).find((letter) => letters[letter] === meaning) as string;
}

/** A line break in a text would start a line that Pioneers takes for a rule. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
}

function textLines(keyword: string, texts: readonly string[]): string[] {
  return texts.flatMap((text) => text.split(LINE_BREAK)).map((line) => `${keyword} ${oneLine(line)}`);
}

function writeCell(hex: string, { terrain, harbor, index, pinned }: Cell, hasPirate: boolean): string {
  const harborMark = harbor ? letterOf(HARBOR_LETTERS, harbor.kind) + sidesOf(hex).indexOf(harbor.edge) : '';
  return `${letterOf(TERRAIN_LETTERS, terrain)}${hasPirate ? 'R' : ''}${harborMark}${index ?? ''}${pinned ? '+' : ''}`;
}

function mapRows({ cells, pirate }: PioneersGame, grid: ReadonlyMap<string, GridCell>): string[] {
  const { columns, rows } = sizeOf(grid);
  const written = Array.from({ length: rows }, () => new Array<string>(columns).fill('-'));
  for (const [hex, { x, y }] of grid) written[y][x] = writeCell(hex, cells.get(hex) as Cell, hex === pirate);
  return written.map((row) => row.join(','));
}

function closingLine(corner: string, grid: ReadonlyMap<string, GridCell>): string {
  const hex = hexesAt(corner).find((each) => grid.has(each)) as string;
  const { x, y } = grid.get(hex) as GridCell;
  return `nosetup ${x} ${y} ${cornersOf(hex).indexOf(corner)}`;
}

export function writeGame(game: PioneersGame): string {
  const grid = cellsOf([...game.cells.keys()]);
  const lines = [
    `title ${oneLine(game.title)}`,
    ...FLAGS.filter((flag) => game.flags.has(flag)),
    ...FIGURES.map((figure) => `${figure} ${figureOf(game, figure)}`),
    ...textLines('#', game.comments),
    ...textLines('desc', game.description),
    ...LISTS.flatMap((list) => (game.lists[list]?.length ? `${list} ${game.lists[list].join(',')}` : [])),
    'map',
    ...mapRows(game, grid),
    '.',
    ...sortPlaces(game.closedCorners).map((corner) => closingLine(corner, grid)),
  ];
  return `${lines.join('\n')}\n`;
}
