import { describe, expect, test } from 'vitest';
import { hexNeighbors } from '../../scenario-schema/geometry/neighbors.ts';
import { tableOf } from '../../scenario-schema/testing/scenarios.ts';
import { contentsOf, hexesWhere, touchingReds } from '../examples/testing/survey.ts';
import { describeDeal } from '../game/dealt.ts';
import { deal } from '../game/game.ts';
import { playGames, reportOf } from '../playtest/playtest.ts';
import { checkScenario } from '../setup/check-scenario.ts';
import { compile } from '../setup/compile.ts';
import { tally } from '../testing/counts.ts';
import { bundled, hexagon, houseRules, scenarioOf } from '../testing/scenarios.ts';

const TERRAINS = { forest: 4, hills: 3, pasture: 4, fields: 4, mountains: 3, desert: 1 };
const NUMBERS = { 2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 8: 2, 9: 2, 10: 2, 11: 2, 12: 1 };
const LAND = { region: 'land' };

const withRegion = (hexes, land, layout) => scenarioOf(hexes, { layout: { regions: { land }, ...layout } });
const numbersOf = ({ hexes }) => Object.values(hexes).map(({ number }) => number ?? null);
const touchingTwins = ({ hexes }) =>
  Object.keys(hexes).filter(
    (hex) => hexes[hex].number && hexNeighbors(hex).some((next) => hexes[next]?.number === hexes[hex].number),
  );

function dealsOf(scenario, count) {
  const ruleset = compile(scenario, { players: 4 });
  return Array.from({ length: count }, (_, seed) => describeDeal(deal(ruleset, seed)));
}

describe('numbering', () => {
  test('a spiral steps over the desert, and starts from any corner', () => {
    const spiral = [0, 3, 7, 12, 16, 17, 18, 15, 11, 6, 2, 1, 4, 8, 13, 14, 10, 5, 9];
    const letters = '5,2,6,3,8,10,9,12,11,4,8,10,9,4,5,6,3,11';
    const along = (board) => spiral.flatMap((hex) => numbersOf(board)[hex] ?? []).join();
    const fromFirstCorner = dealsOf(bundled('base'), 300).filter((board) => along(board) === letters);
    // One in six, within four standard deviations.
    expect(Math.abs(fromFirstCorner.length - 50)).toBeLessThan(26);
    expect(new Set(fromFirstCorner.map(({ robber }) => robber)).size).toBeGreaterThan(10);
  });

  test('an order is laid row by row, past fixed numbers and barren hexes', () => {
    const hexes = {
      '0,1': LAND,
      '2,0': LAND,
      '1,0': { ...LAND, terrain: 'desert' },
      '0,0': LAND,
      '-1,0': { ...LAND, number: 12 },
    };
    const scenario = withRegion(hexes, { terrains: { forest: 4 }, numbering: 'order', order: [6, 8, 3] });
    expect(numbersOf(dealsOf(scenario, 1)[0])).toEqual([12, 6, null, 8, 3]);
  });

  test('a pile is shuffled, and none of it is laid', () => {
    const deals = dealsOf(
      withRegion(hexagon(2, LAND), { terrains: TERRAINS, numbers: NUMBERS, numbering: 'pile', faceDown: true }),
      5,
    );
    for (const board of deals)
      expect([tally(board.numberPiles.land), contentsOf(board, 'land').numbers]).toEqual([NUMBERS, []]);
    expect(new Set(deals.map(({ numberPiles }) => String(numberPiles.land))).size).toBe(5);
  });

  test('a random one keeps red numbers apart, and uses exactly its tables', () => {
    for (const board of dealsOf(withRegion(hexagon(2, LAND), { terrains: TERRAINS, numbers: NUMBERS }), 500)) {
      const { terrains, numbers } = contentsOf(board, 'land');
      expect([touchingReds(board), terrains, tally(numbers)]).toEqual([[], TERRAINS, NUMBERS]);
    }
  });

  test('red numbers keep away from fixed ones too, unless that is switched off', () => {
    const hexes = { ...hexagon(2, LAND), '3,0': 'hills 6', '0,-3': 'hills 8' };
    const clashes = (redApart) =>
      dealsOf(withRegion(hexes, { terrains: TERRAINS, numbers: NUMBERS, constraints: { redApart } }), 50).flatMap(
        touchingReds,
      );
    expect(clashes(true)).toEqual([]);
    expect(clashes(false)).toContain('3,0');
  });

  test('equal numbers can be kept apart, and red ones off some terrains', () => {
    const constraints = { sameApart: true, noRedOn: ['fields', 'mountains'] };
    for (const board of dealsOf(
      withRegion(hexagon(2, LAND), { terrains: TERRAINS, numbers: NUMBERS, constraints }),
      100,
    )) {
      const barred = hexesWhere(
        board,
        ({ terrain, number }) => constraints.noRedOn.includes(terrain) && [6, 8].includes(number),
      );
      expect([touchingReds(board), touchingTwins(board), barred]).toEqual([[], [], []]);
    }
  });

  test.each([
    [
      'noRedOn',
      { '0,0': LAND, '5,0': LAND },
      { terrains: { gold: 1, forest: 1 }, numbers: { 6: 1, 8: 1 }, constraints: { noRedOn: ['gold'] } },
    ],
    ['redApart', hexagon(1, LAND), { terrains: { forest: 7 }, numbers: { 6: 4, 5: 3 } }],
    [
      'sameApart',
      hexagon(1, LAND),
      { terrains: { forest: 7 }, numbers: { 4: 4, 5: 3 }, constraints: { sameApart: true } },
    ],
    ['redApart', hexagon(10, LAND), { terrains: { forest: 331 }, numbers: { 6: 331 } }],
  ])('a deal that cannot meet %s gives up, and names it', (constraint, hexes, region) => {
    const { problems } = checkScenario(JSON.stringify(withRegion(hexes, region, { players: [2] })));
    expect(problems).toMatchObject([
      { code: 'constraintUnmet', path: '/layouts/0/regions/land', message: expect.stringContaining(constraint) },
    ]);
  });
});

describe('tokens', () => {
  const table = (count) => ({ faceDown: true, faces: { gold: { count: 2 * count }, tin: { count } } });

  test('stating the face of one leaves the others as likely as each other to be the odd one', () => {
    const layout = { tokens: { '0,0': [{ kind: 'coin', face: 'gold' }] } };
    const scenario = scenarioOf(
      { '0,0': 'desert' },
      { layout, overlays: [houseRules([], { tokens: { coin: table(1) } })] },
    );
    const tinOnTop = dealsOf(scenario, 1000).filter(({ piles }) => piles.supply[0].face === 'tin');
    expect(Math.abs(tinOnTop.length - 500)).toBeLessThan(64);
  });

  const shuffling = houseRules([{ id: 'mix', when: 'setUp', do: [{ shuffle: "pile('supply')" }] }], {
    tokens: { coin: table(4), bead: table(3) },
  });

  const reversed = (value) => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(reversed);
    return Object.fromEntries(
      Object.entries(value)
        .map(([key, inner]) => [key, reversed(inner)])
        .reverse(),
    );
  };

  test.each([
    ['the base game', bundled('base')],
    ['a board with piles, random harbors and tokens', bundled('treasure-islands')],
    ['several kinds in a pile that a rule shuffles', scenarioOf({ '0,0': 'desert' }, { overlays: [shuffling] })],
  ])("the order of a file's keys never changes the deal of %s", (_what, scenario) => {
    expect(dealsOf(reversed(scenario), 5)).toEqual(dealsOf(scenario, 5));
  });
});

test('a seed is the same as a number and as text, and another seed deals another board', () => {
  const [number, text, other] = [7, '7', 8].map((seed) => describeDeal(deal(compile(bundled('base')), seed)));
  expect(text).toEqual(number);
  expect(other).not.toEqual(number);
});

test('a board of 2,500 hexes is dealt at the standard mix with every constraint, and played to its end', () => {
  const timesOver = (counts) => Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, 132 * count]));
  const hexes = tableOf(2500, (index) => [`${(index % 50) - 25},${Math.floor(index / 50) - 25}`, LAND]);
  const region = {
    terrains: timesOver(TERRAINS),
    numbers: timesOver(NUMBERS),
    constraints: { sameApart: true, noRedOn: ['hills'] },
  };
  const scenario = withRegion(hexes, region);
  const [board] = dealsOf(scenario, 1);
  expect(Object.values(board.hexes).filter(({ terrain, number }) => terrain === 'desert' || number)).toHaveLength(2500);
  expect([touchingReds(board), touchingTwins(board)]).toEqual([[], []]);

  const ruleset = compile(scenario, { players: 4 });
  expect(
    reportOf(ruleset, playGames(ruleset, { bots: ['planner', 'random'], seed: 0, maxTurns: 1000 }, 0, 2)).finished,
  ).toBe(2);
});
