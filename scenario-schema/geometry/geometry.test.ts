import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { labelHexes, labelPlace } from './labels.ts';
import { cornerEdges, edgeCorners, hexCorners, hexEdges, hexesAt, hexNeighbors } from './neighbors.ts';
import { canonicalPlace, hexName, parsePlace, placeOf, sortPlaces } from './places.ts';
import { pointOf } from './points.ts';

const coordinate = fc.integer({ min: -200, max: 200 });
const forAnyHex = (check) =>
  fc.assert(
    fc.property(coordinate, coordinate, (q, r) => void check(hexName(q, r))),
    { seed: 1, numRuns: 50 },
  );
const apart = (a, b) => Math.hypot(pointOf(a).x - pointOf(b).x, pointOf(a).y - pointOf(b).y);

const ISLAND = [-2, -1, 0, 1, 2].flatMap((r) =>
  [-2, -1, 0, 1, 2].filter((q) => Math.abs(q + r) <= 2).map((q) => hexName(q, r)),
);

describe('names', () => {
  test.each([
    ['1, -2', '1,-2'],
    ['-0,007', '0,7'],
    ['0,0, N', '0,0,N'],
    ['0,0,SW', '-1,1,NE'],
    ['0,0,W', '-1,0,E'],
    ['0,0,NW', '0,-1,SE'],
  ])('%s is %s', (spelling, name) => expect(canonicalPlace(spelling)).toBe(name));

  test.each(['', '1', '1,2,3', '1.5,2', 'A1', '0,0,n', '0,0,', '0,0\n'])('%j is no place', (name) => {
    expect(parsePlace(name)).toBeUndefined();
    expect(() => placeOf(name)).toThrow(RangeError);
  });

  test('places are ordered by row, then column, as numbers', () => {
    expect(sortPlaces(['10,0', '0,1', '2,0', '-1,0', '5,-1'])).toEqual(['5,-1', '-1,0', '2,0', '10,0', '0,1']);
  });
});

describe('neighbors', () => {
  test('q grows to the east and r to the south-east', () => {
    expect(hexNeighbors('0,0')).toEqual(['1,-1', '1,0', '0,1', '-1,1', '-1,0', '0,-1']);
    expect(pointOf('1,0')).toEqual({ x: Math.sqrt(3), y: 0 });
    expect(pointOf('0,1')).toEqual({ x: Math.sqrt(3) / 2, y: 1.5 });
  });

  test('the standard island has 54 corners and 72 edges', () => {
    expect(ISLAND).toHaveLength(19);
    expect(new Set(ISLAND.flatMap(hexCorners)).size).toBe(54);
    expect(new Set(ISLAND.flatMap(hexEdges)).size).toBe(72);
  });

  test('side i lies between corners i and i + 1, and faces neighbor i', () =>
    forAnyHex((hex) => {
      const corners = hexCorners(hex);
      hexEdges(hex).forEach((edge, side) => {
        expect(edgeCorners(edge).sort()).toEqual([corners[side], corners[(side + 1) % 6]].sort());
        expect(hexesAt(edge)).toEqual(sortPlaces([hex, hexNeighbors(hex)[side]]));
        expect(apart(edge, hex)).toBeCloseTo(Math.sqrt(3) / 2);
      });
    }));

  test('a corner is one side away from three hexes, and ends three edges', () =>
    forAnyHex((hex) => {
      for (const corner of hexCorners(hex)) {
        expect(new Set(hexesAt(corner)).size).toBe(3);
        for (const each of hexesAt(corner)) expect(apart(corner, each)).toBeCloseTo(1);
        expect(new Set(cornerEdges(corner)).size).toBe(3);
        for (const edge of cornerEdges(corner)) expect(edgeCorners(edge)).toContain(corner);
      }
    }));
});

describe('labels', () => {
  const labels = labelHexes(ISLAND.toReversed());

  test('rows are lettered from the top, and counted from the west', () => {
    expect(['0,-2', '2,-2', '0,0', '0,2'].map((hex) => labels.get(hex))).toEqual(['A1', 'A3', 'C3', 'E3']);
  });

  test('rows go on past Z', () => {
    const column = labelHexes(Array.from({ length: 53 }, (_, r) => hexName(0, r)));
    expect([25, 26, 52].map((r) => column.get(hexName(0, r)))).toEqual(['Z1', 'AA1', 'BA1']);
  });

  test('a corner or an edge is named after a hex of the board', () => {
    expect(labelPlace('0,-2,N', labels)).toEqual({ kind: 'corner', hex: 'A1', direction: 'N' });
    expect(labelPlace('0,-3,SE', labels)).toEqual({ kind: 'edge', hex: 'A1', direction: 'NW' });
    expect(labelPlace('9,9,N', labels)).toBeUndefined();
  });
});
