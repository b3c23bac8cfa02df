import { expect, test } from 'vitest';
import { hexNeighbors } from '../../scenario-schema/geometry/neighbors.ts';
import { hexagon } from '../testing/scenarios.ts';
import { Grid } from './grid.ts';
import { spiralsOf } from './spiral.ts';

const STANDARD = new Grid(Object.keys(hexagon(2, {})));
const spiralsOn = (grid) => spiralsOf(grid, [...grid.names.hex.keys()]);
const fromFirstHex = (grid) => spiralsOn(grid).find(([start]) => start === 0);

test('on the standard island it runs counter-clockwise and inwards, from any of the six corners', () => {
  expect(fromFirstHex(STANDARD)).toEqual([0, 3, 7, 12, 16, 17, 18, 15, 11, 6, 2, 1, 4, 8, 13, 14, 10, 5, 9]);
  expect(
    spiralsOn(STANDARD)
      .map(([start]) => start)
      .sort((a, b) => a - b),
  ).toEqual([0, 2, 7, 11, 16, 18]);
});

test('the other five are that one, rotated', () => {
  const rotated = (hex) => {
    const [q, r] = STANDARD.names.hex[hex].split(',').map(Number);
    return STANDARD.idOf('hex', `${-r},${q + r}`);
  };
  expect(new Set(spiralsOn(STANDARD).map((spiral) => spiral.map(rotated)))).toEqual(new Set(spiralsOn(STANDARD)));
});

test('on the island for five or six players it follows the printed order', () => {
  const rows = [3, 4, 5, 6, 5, 4, 3].flatMap((length, r) =>
    Array.from({ length }, (_, index) => `${index - Math.min(r, 3)},${r}`),
  );
  expect(fromFirstHex(new Grid(rows))).toEqual([
    0, 3, 7, 12, 18, 23, 27, 28, 29, 26, 22, 17, 11, 6, 2, 1, 4, 8, 13, 19, 24, 25, 21, 16, 10, 5, 9, 14, 20, 15,
  ]);
});

test('all 114 spirals of the base game keep the red numbers apart', () => {
  const letters = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];
  const redsOfEach = spiralsOn(STANDARD).flatMap((spiral) =>
    spiral.map((_, desert) =>
      spiral
        .toSpliced(desert, 1)
        .filter((_, index) => [6, 8].includes(letters[index]))
        .map((hex) => STANDARD.names.hex[hex]),
    ),
  );
  expect(redsOfEach).toHaveLength(114);
  expect(redsOfEach.filter((reds) => reds.flatMap(hexNeighbors).some((hex) => reds.includes(hex)))).toEqual([]);
});

test('land of any shape is walked once, hex by hex', () => {
  const scattered = new Grid([...Object.keys(hexagon(2, {})).filter((hex) => hex !== '1,0'), '7,7', '-9,0', '-8,0']);
  for (const spiral of spiralsOn(scattered)) expect(spiral.toSorted((a, b) => a - b)).toEqual([...Array(21).keys()]);
});
