import { describe, expect, test } from 'vitest';
import { position, RICH } from '../../testing/match.ts';
import { moveRobber, playCard, road, roll, settlement } from '../../testing/moves.ts';
import { LINE, path, sides, spur, Z, zigzag } from '../../testing/places.ts';
import { houseRules, island } from '../../testing/scenarios.ts';

const SOUTH = path(...zigzag(-3, 2, 9));
const NORTH = path(...zigzag(-1, -2, 9));
const RING = Object.values(sides('0,0'));
const board = island();
const first = (line, count) => ({ roads: line.slice(0, count), hand: { lumber: 3, brick: 3 } });
const holderIn = (match, award = 'longestRoute') => match.view.holders[award];

describe('the length of a road', () => {
  const fork = [...LINE.slice(1, 6), spur(Z[4]), sides('0,0').SW];
  test.each([
    ['a line', { roads: LINE.slice(0, 4) }, {}, 4],
    ['the longer of two apart', { roads: [...LINE.slice(0, 2), ...LINE.slice(3, 6)] }, {}, 3],
    ['a fork with arms of 3, 2 and 2', { roads: fork }, {}, 5],
    ['a ring', { roads: RING }, {}, 6],
    ['a ring with a tail', { roads: [...RING, spur(Z[5])] }, {}, 7],
    ['two rings that share an edge', { roads: [...new Set([...RING, ...Object.values(sides('1,0'))])] }, {}, 11],
    ["a line through the player's own building", { roads: LINE.slice(0, 7), cities: [Z[3]] }, {}, 7],
    ["a line past a rival's road", { roads: LINE.slice(0, 7) }, { roads: [spur(Z[3])] }, 7],
    ['a line of 7 cut into 3 and 4', { roads: LINE.slice(0, 7) }, { settlements: [Z[3]] }, 4],
    ["a line between two rivals' buildings", { roads: LINE.slice(0, 5) }, { cities: [Z[0], Z[5]] }, 5],
    ["a ring with a rival's building on it", { roads: RING }, { settlements: [Z[5]] }, 6],
    ['a ring cut where its tail joins', { roads: [...RING, spur(Z[5])] }, { settlements: [Z[5]] }, 6],
  ])('%s', (_name, red, rival, length) => {
    expect(position(board, [red, rival]).each('routeLength')[0]).toBe(length);
  });

  test('grows by both parts when a road joins them', () => {
    const match = position(board, [{ roads: LINE.slice(0, 7).toSpliced(3, 1), hand: RICH }]);
    expect(match.play(road(LINE[3])).each('routeLength')[0]).toBe(7);
  });
});

test('a rule that has a long road measured over and over is stopped, by name', () => {
  const flip = { set: 'tide', to: "1 - game.counter('tide')" };
  const rules = [
    { id: 'flood', adjust: 'routeCounts', if: "game.counter('tide') == 1", to: false },
    { id: 'churn', when: 'rolled', do: [{ repeat: 1000, do: [flip] }] },
  ];
  const scenario = island({}, { overlays: [houseRules(rules, { counters: { tide: { of: 'game' } } })] });
  const roads = [-3, -2, -1, 0, 1, 2, 3].flatMap((r) =>
    path(...zigzag(Math.max(-3, -3 - r), r, 2 * (7 - Math.abs(r)))),
  );
  const outcomeWith = (count) =>
    position(scenario, [{ roads: roads.slice(0, count) }], { phase: 'roll', options: { 'pieces.road': 100 } }).play(
      roll(2),
    ).game.outcome;
  expect(outcomeWith(15)).toBeNull();
  // The last step falls in another place with each count.
  for (const count of [71, 72, 73, 74])
    expect(outcomeWith(count)).toEqual({ kind: 'ruleError', rule: 'house/churn', cause: 'steps' });
});

describe('Longest Road', () => {
  test('goes at once to the first with five', () => {
    const match = position(board, [first(LINE, 3)]);
    expect(holderIn(match.play(road(LINE[3])))).toBeNull();
    expect(match.play(road(LINE[4])).each('points')).toEqual([2, 0, 0]);
  });

  test('is taken only by a longer road', () => {
    const match = position(board, [first(LINE, 4), first(SOUTH, 5)]);
    expect(holderIn(match.play(road(LINE[4])))).toBe(1);
    expect(match.play(road(LINE[5])).each('points')).toEqual([2, 0, 0]);
  });

  /** Seat 3 settles on a corner of the road of seat 0, which holds the award. */
  function cut(length, at, second, third) {
    const seats = [
      first(LINE, length),
      first(SOUTH, second),
      first(NORTH, third),
      { roads: [spur(Z[at])], hand: RICH },
    ];
    return position(board, seats, { players: 4, turn: 3, holders: { longestRoute: 0 } }).play(settlement(Z[at]));
  }

  test.each([
    ['stays with a holder who is still longest', [8, 2, 5, 0], 0],
    ['stays with a holder who is level with the longest', [8, 2, 6, 6], 0],
    ['goes to a sole leader, whose turn it is not', [6, 3, 5, 0], 1],
    ['goes to a sole leader even if the holder still has five', [8, 3, 5, 6], 2],
    ['is set aside when two others are level', [8, 3, 6, 6], null],
    ['is set aside when nobody has five', [7, 3, 2, 2], null],
    ['is set aside when the holder is level with another below five', [7, 3, 4, 0], null],
  ])('after a cut %s', (_name, lengths, holder) => {
    const match = cut(...lengths);
    expect(holderIn(match)).toBe(holder);
    expect(match.each('points').slice(0, 3)).toEqual([0, 1, 2].map((seat) => (seat === holder ? 2 : 0)));
  });

  test('once set aside, goes to the first sole leader and not to one who draws level', () => {
    const match = cut(7, 3, 5, 5).passTo(0).play(roll(2));
    expect(holderIn(match.play(road(LINE[7])))).toBeNull();
    expect(holderIn(match.play(road(LINE[8])))).toBe(0);
  });

  test('once set aside, may be won by a cut that breaks the tie', () => {
    const seats = [first(LINE, 5), first(SOUTH, 5), { roads: [spur(Z[2])], hand: RICH }];
    expect(holderIn(position(board, seats, { turn: 2 }).play(settlement(Z[2])))).toBe(1);
  });
});

describe('Largest Army', () => {
  const knight = (match, hex) => match.play(playCard('knight'), moveRobber(hex));

  test('goes to the first to play three knights; those in hand do not count', () => {
    const match = position(board, [{ army: 1, cards: ['knight', 'knight', 'knight'] }]);
    expect(holderIn(knight(match, '0,0'), 'largestArmy')).toBeNull();
    expect(knight(match.passTo(0), '1,0').each('points')).toEqual([2, 0, 0]);
  });

  test('stays with the holder that a position names, who has played the knights for it', () => {
    const seats = [{ cards: ['knight'] }, { army: 2, cards: ['knight'] }];
    const match = position(board, seats, { turn: 1, holders: { largestArmy: 0 } });
    expect(knight(match, '0,0').each('points')).toEqual([2, 0, 0]);
    expect(knight(match.passTo(0), '1,0').each('army')).toEqual([4, 3, 0]);
  });

  test('is taken only by a larger army', () => {
    const match = position(board, [{ army: 2, cards: ['knight', 'knight'] }, { army: 3 }]);
    expect(knight(match, '0,0').each('points')).toEqual([0, 2, 0]);
    expect(knight(match.passTo(0), '1,0').each('points')).toEqual([2, 0, 0]);
  });
});

describe.each([
  ['longestRoute', (count) => first(LINE, count - 1), (count) => road(LINE[count - 1])],
  ['largestArmy', (count) => ({ army: count - 1, cards: ['knight'] }), () => playCard('knight')],
])('the settings of %s', (award, seat, move) => {
  const pointsAt = (count, options) =>
    position(board, [seat(count)], { options })
      .play(move(count))
      .each('points')[0];

  test('give its minimum and its points', () => {
    expect(pointsAt(2, { [`${award}.minimum`]: 2, [`${award}.points`]: 3 })).toBe(3);
    expect(pointsAt(6, { [`${award}.minimum`]: 7 })).toBe(0);
  });

  test('may leave it out', () => {
    expect(pointsAt(6, { [`${award}.enabled`]: false })).toBe(0);
  });
});
