import { describe, expect, test } from 'vitest';
import { position, RICH } from '../../testing/match.ts';
import { moveShip, settlement } from '../../testing/moves.ts';
import { corners, LINE, sides, spur, Z } from '../../testing/places.ts';
import { ocean } from '../../testing/scenarios.ts';

const C = corners('0,0');
const R = sides('0,0');
const RING = Object.values(R);
/** Islets that do not touch, so that every edge can be sailed. */
const board = ocean(Object.fromEntries(['-2,0', '1,0', '0,-1', '-1,1', '2,-2'].map((hex) => [hex, 'desert'])));

/** The ships that may move. A far settlement makes sure that each has somewhere to go. */
function movable({ settlements = [], ...red }, rival = {}) {
  const match = position(board, [{ settlements: [...settlements, '2,-2,N'], ...red }, rival]);
  const listed = red.ships.filter((edge) => match.legal('moveShip').some(({ from }) => from === edge));
  for (const edge of red.ships)
    expect(match.refusal(moveShip(edge, '2,-2,NE'))).toBe(listed.includes(edge) ? null : 'shipNotOpen');
  return listed.sort();
}

const STEM = LINE.slice(2, 4);
const EAST_STEM = LINE.slice(6, 8);
const twoRings = [...new Set([...RING, ...Object.values(sides('1,0'))])];

test.each([
  ['a line from a building: its last ship', { settlements: [Z[0]], ships: LINE.slice(0, 3) }, [LINE[2]]],
  ["a building's only ship", { settlements: [Z[0]], ships: [LINE[0]] }, [LINE[0]]],
  ['a line that touches no building: both its ends', { ships: LINE.slice(0, 3) }, [LINE[0], LINE[2]]],
  ['a line through a building: both its ends', { settlements: [Z[2]], ships: LINE.slice(0, 4) }, [LINE[0], LINE[3]]],
  [
    'a fork: the end of each arm',
    { settlements: [Z[0]], ships: [...LINE.slice(0, 4), spur(Z[1])] },
    [LINE[3], spur(Z[1])],
  ],
  [
    "a line that ends at the player's road: its last ship",
    { settlements: [Z[0]], ships: LINE.slice(0, 4), roads: [LINE[4]] },
    [LINE[3]],
  ],
  ['a line between two buildings: none', { settlements: [Z[0]], cities: [Z[4]], ships: LINE.slice(0, 4) }, []],
  ['two lines between the same buildings: none', { settlements: [C.N, C.S], ships: RING }, []],
  [
    'a line that goes on past the second building: its last ship',
    { settlements: [Z[0], Z[2]], ships: LINE.slice(0, 4) },
    [LINE[3]],
  ],
  [
    'a branch off a closed line: its last ship',
    { settlements: [Z[2], Z[6]], ships: [...LINE.slice(2, 6), R.W, R.SW] },
    [R.SW],
  ],
  ['a loop from one building: the two ships at it', { settlements: [C.N], ships: RING }, [R.NW, R.NE]],
  [
    'a loop that has lost a ship: those beside the gap',
    { settlements: [C.N], ships: RING.filter((edge) => edge !== R.SE) },
    [R.E, R.SW],
  ],
  [
    'a loop that has lost a ship at its building: the far end',
    { settlements: [C.N], ships: RING.filter((edge) => edge !== R.NE) },
    [R.E],
  ],
  [
    'a loop with a branch beside the building: still both, and the branch',
    { settlements: [C.N], ships: [...RING, LINE[6]] },
    [R.NW, R.NE, LINE[6]],
  ],
  [
    'a loop whose building also ends a closed line: the two loop ships at it',
    { settlements: [Z[2], C.NW], ships: [...STEM, ...RING] },
    [R.NW, R.W],
  ],
  [
    'a loop with a line from it to another building: none',
    { settlements: [Z[2], C.SE], ships: [...STEM, ...RING] },
    [],
  ],
  ['a ring on a stem: all of the ring and none of the stem', { settlements: [Z[2]], ships: [...STEM, ...RING] }, RING],
  [
    'a ring on a stem that has lost a ship: those beside the gap',
    { settlements: [Z[2]], ships: [...STEM, ...RING.filter((edge) => edge !== R.SE)] },
    [R.E, R.SW],
  ],
  [
    'a ring with a branch: all of the ring, and the end of the branch',
    { settlements: [Z[2]], ships: [...STEM, ...RING, ...EAST_STEM] },
    [...RING, LINE[7]],
  ],
  [
    'a ring on a stem off a closed line: all of the ring',
    { settlements: [Z[0], corners('-2,0').SE], ships: [...LINE.slice(0, 4), spur(Z[2]), ...RING] },
    RING,
  ],
  ['a ring between two buildings: none', { settlements: [Z[2], Z[8]], ships: [...STEM, ...RING, ...EAST_STEM] }, []],
  ['two rings side by side on a stem: all of both', { settlements: [Z[2]], ships: [...STEM, ...twoRings] }, twoRings],
  [
    'two rings side by side between two buildings: none',
    { settlements: [Z[2], Z[8]], ships: [...STEM, ...twoRings] },
    [],
  ],
  ['a ring that touches no building: all of it', { ships: RING }, RING],
])('%s', (_name, red, open) => {
  expect(movable(red)).toEqual(open.toSorted());
});

describe("a rival's pieces change nothing", () => {
  test.each([
    [
      'a building on a closed line',
      { settlements: [Z[0], Z[4]], ships: LINE.slice(0, 4) },
      { settlements: [Z[2]] },
      [],
    ],
    [
      'a building on an open line',
      { settlements: [Z[0]], ships: LINE.slice(0, 4) },
      { settlements: [Z[2]] },
      [LINE[3]],
    ],
    [
      'a building at the end of a line',
      { settlements: [Z[0]], ships: LINE.slice(0, 4) },
      { cities: [Z[4]] },
      [LINE[3]],
    ],
    ['a ship at the end of a line', { settlements: [Z[0]], ships: LINE.slice(0, 3) }, { ships: [LINE[3]] }, [LINE[2]]],
    [
      'a ship in the gap between two lines',
      { settlements: [Z[0], Z[4]], ships: [LINE[0], ...STEM] },
      { ships: [LINE[1]] },
      [LINE[0], LINE[2]],
    ],
    ['a building on a loop', { settlements: [C.N], ships: RING }, { settlements: [C.S] }, [R.NW, R.NE]],
    ['a building on a ring', { settlements: [Z[2]], ships: [...STEM, ...RING] }, { settlements: [C.S] }, RING],
  ])('%s', (_name, red, rival, open) => {
    expect(movable(red, rival)).toEqual(open.toSorted());
  });
});

test('settling at the end of a line closes it', () => {
  const match = position(board, [{ settlements: [Z[0]], ships: LINE.slice(0, 4), hand: RICH }]);
  expect(match.play(settlement(Z[4])).legal('moveShip')).toEqual([]);
});
