/** The counter-clockwise spirals that numbers are laid along, for any shape of land. */
import { stepsBetween } from '../../scenario-schema/geometry/neighbors.ts';
import { placeOf } from '../../scenario-schema/geometry/places.ts';
import type { Grid } from './grid.ts';

const MOST_STARTS = 12;

interface Cell {
  readonly hex: number;
  readonly q: number;
  readonly r: number;
}

/** Compares by angle round the middle of `cells`, in whole numbers so that every JavaScript engine agrees. */
function counterClockwise(cells: readonly Cell[]): (a: Cell, b: Cell) => number {
  const sumX = cells.reduce((sum, { q, r }) => sum + 2 * q + r, 0);
  const sumY = cells.reduce((sum, { r }) => sum + r, 0);
  const x = ({ q, r }: Cell): number => (2 * q + r) * cells.length - sumX;
  const y = ({ r }: Cell): number => sumY - r * cells.length;
  const half = (cell: Cell): number => Math.sign(-y(cell)) || (x(cell) === 0 ? -3 : x(cell) > 0 ? -2 : 0);
  return (a, b) => half(a) - half(b) || y(a) * x(b) - x(a) * y(b) || a.hex - b.hex;
}

function neighborsWithin(grid: Grid, hex: number, hexes: ReadonlySet<number>): number {
  return grid.hexNeighbors.subarray(hex * 6, hex * 6 + 6).filter((neighbor) => hexes.has(neighbor)).length;
}

function peelRings(grid: Grid, cells: readonly Cell[]): Cell[][] {
  const rings: Cell[][] = [];
  const left = new Set(cells.map(({ hex }) => hex));
  const byAngle = counterClockwise(cells);
  while (left.size > 0) {
    const ring = cells.filter(({ hex }) => left.has(hex) && neighborsWithin(grid, hex, left) < 6);
    for (const { hex } of ring) left.delete(hex);
    rings.push(ring.sort(byAngle));
  }
  return rings;
}

/** One spiral from each outermost corner hex: ring by ring, each ring begun beside the start of the last. */
export function spiralsOf(grid: Grid, hexes: readonly number[]): number[][] {
  if (hexes.length === 0) return [[]];
  const cells = hexes.map((hex): Cell => ({ ...placeOf(grid.names.hex[hex]), hex }));
  const rings = peelRings(grid, cells);
  const all = new Set(hexes);
  const fewest = Math.min(...rings[0].map(({ hex }) => neighborsWithin(grid, hex, all)));
  const starts = rings[0].filter(({ hex }) => neighborsWithin(grid, hex, all) === fewest).slice(0, MOST_STARTS);
  return starts.map((first) => {
    let start = first;
    return rings.flatMap((ring) => {
      const distances = ring.map((cell) => stepsBetween(cell, start));
      const turn = distances.indexOf(Math.min(...distances));
      start = ring[turn];
      return [...ring.slice(turn), ...ring.slice(0, turn)].map(({ hex }) => hex);
    });
  });
}
