/** Pioneers counts columns and rows, with odd rows half a hex to the east, and turns counter-clockwise from the east. */
import { hexCorners, hexEdges } from '../../geometry/neighbors.ts';
import { hexName, placeOf } from '../../geometry/places.ts';

/** The most columns, and the most rows, that Pioneers loads. */
export const GRID_SIZE = 32;

export interface GridCell {
  readonly x: number;
  readonly y: number;
}

export function hexAt({ x, y }: GridCell): string {
  return hexName(x - Math.floor(y / 2), y);
}

/** In the order of Pioneers' digits. Ours run clockwise from the top. */
function turned(places: readonly string[]): string[] {
  return places.map((_, digit) => places[(7 - digit) % 6]);
}

export function sidesOf(hex: string): string[] {
  return turned(hexEdges(hex));
}

export function cornersOf(hex: string): string[] {
  return turned(hexCorners(hex));
}

/** Each hex's cell, with the board pushed into the top left. Rows move first: moved after, they would shear. */
export function cellsOf(hexes: readonly string[]): Map<string, GridCell> {
  const places = hexes.map(placeOf);
  const top = Math.min(...places.map(({ r }) => r));
  const cells = places.map(({ q, r }) => ({ x: q + Math.floor((r - top) / 2), y: r - top }));
  const left = Math.min(...cells.map(({ x }) => x));
  return new Map(cells.map(({ x, y }, index) => [hexes[index], { x: x - left, y }]));
}

export function sizeOf(cells: ReadonlyMap<string, GridCell>): { columns: number; rows: number } {
  const all = [...cells.values()];
  return { columns: Math.max(...all.map(({ x }) => x)) + 1, rows: Math.max(...all.map(({ y }) => y)) + 1 };
}
