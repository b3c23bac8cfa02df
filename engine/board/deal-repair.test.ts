import { describe, expect, test } from 'vitest';
import { pipsOf } from '../../scenario-schema/format/names.ts';
import { edgeCorners, hexCorners, hexesAt, hexNeighbors } from '../../scenario-schema/geometry/neighbors.ts';
import { contentsOf, hexesWhere, touchingReds } from '../examples/testing/survey.ts';
import { describeDeal } from '../game/dealt.ts';
import { deal } from '../game/game.ts';
import { checkScenario } from '../setup/check-scenario.ts';
import { compile } from '../setup/compile.ts';
import { tally } from '../testing/counts.ts';
import { bundled, hexagon, scenarioOf } from '../testing/scenarios.ts';

const TERRAINS = { forest: 4, hills: 3, pasture: 4, fields: 4, mountains: 3, desert: 1 };
const NUMBERS = { 2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 8: 2, 9: 2, 10: 2, 11: 2, 12: 1 };
const TERRAIN_OF = { lumber: 'forest', brick: 'hills', wool: 'pasture', grain: 'fields', ore: 'mountains' };
const FIXED_HARBORS = bundled('base').layouts[0].harbors;
const RANDOM_HARBORS = Object.fromEntries(Object.keys(FIXED_HARBORS).map((edge) => [edge, 'random']));
const SPIRAL = { numbers: undefined, numbering: 'spiral', order: bundled('base').layouts[0].regions.island.order };

function standard(constraints, { region = {}, harbors = FIXED_HARBORS, radius = 2 } = {}) {
  const land = { terrains: TERRAINS, numbers: NUMBERS, constraints, ...region };
  return scenarioOf(hexagon(radius, { region: 'land' }), { layout: { players: [4], regions: { land }, harbors } });
}

function dealsOf(scenario, count) {
  const ruleset = compile(scenario);
  return Array.from({ length: count }, (_, seed) => describeDeal(deal(ruleset, seed)));
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const pips = (numbers) => sum(numbers.map(pipsOf));
const byResource = ({ hexes }) =>
  Object.values(TERRAIN_OF).map((terrain) =>
    Object.values(hexes).flatMap((hex) => (hex.terrain === terrain ? hex.number : [])),
  );
const corners = ({ hexes }) =>
  Object.keys(hexes)
    .flatMap(hexCorners)
    .map((corner) => hexesAt(corner).flatMap((hex) => hexes[hex]?.number ?? []));
const touching = ({ hexes }, alike) =>
  Object.keys(hexes).some((hex) => hexNeighbors(hex).some((next) => hexes[next] && alike(hexes[hex], hexes[next])));

/** For each constraint: a value, and what a player would check on the board. */
const WISHES = {
  rareApart: [true, (board) => !touching(board, (a, b) => a.number === 2 && b.number === 12)],
  minCornerPips: [6, (board) => corners(board).every((numbers) => numbers.length < 3 || pips(numbers) >= 6)],
  maxCornerPips: [11, (board) => corners(board).every((numbers) => pips(numbers) <= 11)],
  noNumberTwice: [true, (board) => byResource(board).every((numbers) => new Set(numbers).size === numbers.length)],
  redSpread: [
    true,
    (board) => byResource(board).every((numbers) => numbers.filter((n) => n === 6 || n === 8).length < 2),
  ],
  minResourcePips: [10, (board) => byResource(board).every((numbers) => pips(numbers) >= 10)],
  maxResourcePips: [13, (board) => byResource(board).every((numbers) => pips(numbers) <= 13)],
  fairShareWithin: [
    1,
    (board) => byResource(board).every((numbers) => Math.abs(pips(numbers) - (58 * numbers.length) / 18) <= 1),
  ],
  largestGroup: [1, (board) => !touching(board, (a, b) => a.terrain === b.terrain)],
  desertWithin: [1, (board) => ['0,0', ...hexNeighbors('0,0')].some((hex) => board.hexes[hex].terrain === 'desert')],
  harborsAway: [
    true,
    ({ hexes, harbors }) =>
      Object.entries(harbors).every(([edge, kind]) =>
        edgeCorners(edge)
          .flatMap(hexesAt)
          .every((hex) => !hexes[hex] || hexes[hex].terrain !== TERRAIN_OF[kind]),
      ),
  ],
};

const asking = (names) => Object.fromEntries(names.map((name) => [name, WISHES[name][0]]));

function expectMet(boards, names) {
  for (const board of boards) {
    const { terrains, numbers } = contentsOf(board, 'land');
    const broken = names.filter((name) => !WISHES[name][1](board));
    expect([broken, touchingReds(board), terrains, tally(numbers)]).toEqual([[], [], TERRAINS, NUMBERS]);
  }
}

describe('a deal under constraints', () => {
  const free = dealsOf(standard({}), 40);

  test.each(Object.keys(WISHES))('meets %s, which a free deal does not', (name) => {
    expect(free.every(WISHES[name][1])).toBe(false);
    expectMet(dealsOf(standard(asking([name])), 20), [name]);
  });

  test('meets all of them at once, on a different board for each seed', () => {
    const boards = dealsOf(standard({ ...asking(Object.keys(WISHES)), sameApart: true }), 5);
    expectMet(boards, Object.keys(WISHES));
    expect(new Set(boards.map(({ hexes }) => JSON.stringify(hexes))).size).toBe(5);
  });

  test('is the same in every release', () => {
    const [{ hexes, harbors }] = dealsOf(standard(asking(Object.keys(WISHES)), { harbors: RANDOM_HARBORS }), 1);
    const laid = Object.values(hexes).map(({ terrain, number = '' }) => `${terrain}${number}`);
    expect([...laid, ...Object.values(harbors)].join(' ')).toMatchSnapshot();
  });

  test('moves dealt harbors away from their resources', () => {
    const boards = dealsOf(standard({ harborsAway: true }, { harbors: RANDOM_HARBORS }), 40);
    expectMet(boards, ['harborsAway']);
    expect(tally(Object.values(boards[0].harbors))).toEqual(tally(Object.values(FIXED_HARBORS)));
  });

  test('moves the terrains under a spiral, and leaves its numbers in order', () => {
    const names = ['noNumberTwice', 'redSpread', 'largestGroup'];
    const boards = dealsOf(standard({ ...asking(names), desertWithin: 0 }, { region: SPIRAL }), 20);
    expectMet(boards, names);
    // With the desert in the middle, only the corner that the spiral starts from can differ.
    const numberings = new Set(
      boards.map(({ hexes }) =>
        Object.values(hexes)
          .map(({ number }) => number)
          .join(),
      ),
    );
    expect(numberings.size).toBeLessThanOrEqual(6);
    expect(boards.flatMap((board) => hexesWhere(board, ({ terrain }) => terrain === 'desert'))).toEqual(
      Array(20).fill('0,0'),
    );
  });

  test('moves no barred terrain under a red number of a spiral', () => {
    for (const board of dealsOf(standard({ noRedOn: ['mountains'], noNumberTwice: true }, { region: SPIRAL }), 20)) {
      expect(hexesWhere(board, ({ terrain, number }) => terrain === 'mountains' && pipsOf(number) === 5)).toEqual([]);
    }
  });

  test('a larger cap lets pairs lie together, and no more', () => {
    const twins = ({ hexes }) =>
      Math.max(
        ...Object.keys(hexes).map(
          (hex) => hexNeighbors(hex).filter((next) => hexes[next]?.terrain === hexes[hex].terrain).length,
        ),
      );
    expect(Math.max(...dealsOf(standard({ largestGroup: 2 }), 20).map(twins))).toBe(1);
  });

  test('ends on a board of 631 hexes', () => {
    const times = (table) => Object.fromEntries(Object.entries(table).map(([key, count]) => [key, count * 35]));
    const region = { terrains: { ...times(TERRAINS), desert: 1 }, numbers: times(NUMBERS) };
    const constraints = { largestGroup: 1, rareApart: true, maxCornerPips: 12, fairShareWithin: 3, redSpread: true };
    const [board] = dealsOf(standard(constraints, { region, harbors: {}, radius: 14 }), 1);
    expect([touchingReds(board), WISHES.largestGroup[1](board), WISHES.rareApart[1](board)]).toEqual([[], true, true]);
  });

  test.each([
    ['minResourcePips', 12],
    ['maxCornerPips', 6],
  ])('names %s when %i cannot be met, and not the constraints that can', (name, limit) => {
    const { problems } = checkScenario(JSON.stringify(standard({ [name]: limit, largestGroup: 2, rareApart: true })));
    expect(problems).toMatchObject([{ code: 'constraintUnmet', values: { region: 'land', constraint: name } }]);
  });

  test('does not judge what the file fixes', () => {
    const hex = (terrain, number) => ({ terrain, number, region: 'land' });
    const hexes = { '0,0': hex('forest', 2), '1,0': hex('forest', 12), '2,0': hex('desert') };
    const land = { constraints: { rareApart: true, largestGroup: 1, minResourcePips: 9, desertWithin: 0 } };
    expect(dealsOf(scenarioOf(hexes, { layout: { regions: { land } } }), 1)[0].hexes['1,0'].number).toBe(12);
  });
});
