import { describe, expect, test } from 'vitest';
import { edgeCorners, hexesAt } from '../../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import { touchingReds } from '../../examples/testing/survey.ts';
import { compile } from '../../setup/compile.ts';
import { tally } from '../../testing/counts.ts';
import { bundled, hexagon, houseRules, scenarioOf } from '../../testing/scenarios.ts';
import { indexOf, meanOf } from './parts.ts';
import { arrangementOf, improveBoard, reshuffleBoard } from './rearrange.ts';
import { analyzeBalance } from './report.ts';
import { NO_LOCKS } from './shuffling.ts';
import { surveyOf } from './survey.ts';
import { Yardstick } from './yardstick.ts';

const ROWS = `mountains 10, pasture 2, forest 9,
  fields 12, hills 6, pasture 4, hills 10,
  fields 9, forest 11, desert, forest 3, mountains 8,
  forest 8, mountains 3, fields 4, pasture 5,
  hills 5, fields 6, pasture 11`.split(/,\s+/);
const HEXES = Object.fromEntries(Object.keys(hexagon(2)).map((hex, index) => [hex, ROWS[index]]));
const HARBORS = {
  '3,0,W': 'generic',
  '1,2,NW': 'wool',
  '-1,3,NW': 'generic',
  '-3,3,NE': 'generic',
  '-3,1,E': 'brick',
  '-2,-1,E': 'lumber',
  '0,-3,SE': 'generic',
  '2,-3,SW': 'grain',
  '3,-2,SW': 'ore',
};

const rulesOf = (hexes, fields, players = 4) => compile(scenarioOf(hexes, fields), { players });
const reportOf = (rules, shuffles = 5) => analyzeBalance(rules, 0, { shuffles });
const WORKED = rulesOf(HEXES, { layout: { harbors: HARBORS } });
const mapValues = (table, read) => Object.fromEntries(Object.entries(table).map(([key, value]) => [key, read(value)]));

describe('the worked board', () => {
  const { parts, index, resources, corners, harbors } = reportOf(WORKED);

  test('has its pips and fair shares', () => {
    expect(mapValues(resources, ({ pips }) => pips)).toEqual({ brick: 12, lumber: 13, wool: 10, grain: 13, ore: 10 });
    expect([resources.wool.fairShare.toFixed(3), resources.ore.fairShare.toFixed(3)]).toEqual(['12.889', '9.667']);
    expect([Object.keys(corners).length, Math.max(...Object.values(corners))]).toEqual([54, 11]);
  });

  test('has its harbor scores, raw parts and index', () => {
    expect(Object.keys(HARBORS).map((edge) => harbors[canonicalPlace(edge)])).toEqual([5, 12, 7, 4, 9, 5, 3, 5, 7]);
    const raw = Object.values(parts).map(({ value }) => Number(value.toFixed(3)));
    expect(raw.slice(0, 6)).toEqual([792, 25, 13.926, 0, 54, 62]);
    expect(index.toFixed(3)).toBe('0.157');
  });

  test('keeps its index when it is moved and given a sea', () => {
    const east = (name) => name.replace(/^-?\d+/, (q) => String(Number(q) + 5));
    const moved = (table) => Object.fromEntries(Object.entries(table).map(([name, value]) => [east(name), value]));
    const rules = rulesOf(moved({ ...hexagon(3, 'sea'), ...HEXES }), { layout: { harbors: moved(HARBORS) } });
    expect(reportOf(rules).index).toBe(index);
  });
});

test('shuffled standard islands average what 300,000 of them do', () => {
  const { samples } = new Yardstick(surveyOf(WORKED, 0), 1500);
  const known = {
    resourceDistribution: 1221,
    resourceClustering: 29.4,
    resourceProbability: 26.3,
    numberClustering: 7.35,
    probabilityDistribution: 68.6,
    harborBalance: 72.7,
  };
  const indexes = samples.map(indexOf);
  const series = [
    ...Object.entries(known).map(([name, mean]) => [samples.map((parts) => parts[name]), mean]),
    [indexes, 0.255],
  ];
  for (const [values, mean] of series) {
    const standardError = Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / values.length);
    expect(Math.abs(meanOf(values) - mean)).toBeLessThan(3.5 * standardError);
  }
  expect(indexes.toSorted((a, b) => a - b)[750]).toBeCloseTo(0.252, 2);
  expect(samples.every(({ redPairs }) => redPairs === 0)).toBe(true);
});

describe('the score', () => {
  test('is a percentile: free deals spread over the whole scale', () => {
    const land = {
      terrains: tally(ROWS.map((hex) => hex.split(' ')[0])),
      numbers: tally(ROWS.flatMap((hex) => hex.split(' ')[1] ?? [])),
    };
    const rules = rulesOf(hexagon(2, { region: 'land' }), { layout: { regions: { land } } }, 2);
    const scores = Array.from({ length: 40 }, (_, seed) => analyzeBalance(rules, seed, { shuffles: 40 }).score);
    expect(Math.abs(meanOf(scores) - 50)).toBeLessThan(20);
    expect([Math.min(...scores) < 15, Math.max(...scores) > 85]).toEqual([true, true]);
  });

  test('is at the bottom for a board sorted by terrain and number', () => {
    const terrains = ROWS.map((hex) => hex.split(' ')[0]).sort();
    const numbers = ['', 6, 6, 8, 8, 5, 5, 9, 9, 4, 4, 10, 10, 3, 3, 11, 11, 2, 12];
    const sorted = Object.keys(HEXES).map((hex, index) => [hex, `${terrains[index]} ${numbers[index]}`.trim()]);
    expect(reportOf(rulesOf(Object.fromEntries(sorted)), 100).score).toBe(0);
  });

  test('is absent where shuffling changes nothing, and so is the index off the standard island', () => {
    expect(reportOf(rulesOf(hexagon(1, 'forest 5')))).toMatchObject({ score: null, index: null });
    expect(reportOf(rulesOf(hexagon(1, 'sea')))).toMatchObject({
      score: null,
      resources: {},
      draft: { complete: false },
    });
  });
});

test('gold and a terrain with its own rolls count, and what is hidden does not', () => {
  const overlays = [houseRules([], { terrains: { lake: { title: 'Lake', produces: 'wool', numbers: [2, 3, 12] } } })];
  const hexes = {
    '0,0': { terrain: 'gold', number: 6, region: 'near' },
    '1,0': 'lake',
    '0,1': { terrain: 'hills', number: 5, faceDown: true },
    '-1,0': { terrain: 'forest', number: 9, numberFaceDown: true },
    '-1,1': { terrain: 'forest', region: 'far' },
  };
  const regions = { near: {}, far: { numbering: 'pile', numbers: { 8: 1 } } };
  const report = reportOf(rulesOf(hexes, { overlays, layout: { regions } }, 2));
  expect(report.resources).toEqual({
    any: { hexes: 1, pips: 5, fairShare: 4.5 },
    wool: { hexes: 1, pips: 4, fairShare: 4.5 },
  });
  expect([report.regions, report.uncounted, report.corners['0,1,N']]).toEqual([{ near: report.resources.any }, 3, 9]);
});

describe('the draft', () => {
  const lone = { '0,0': 'fields 6', '3,0': 'mountains 5', '6,0': 'pasture 2' };
  const seatsOf = (fields, players = 2) => reportOf(rulesOf(lone, fields, players)).draft.seats;

  test('goes there and back, with weights, variety and the robber', () => {
    // The fields hold three buildings: seat 0, then seat 1, whose second adds 6.75 against 5.316 + 0.61 for the ore.
    const [first, second] = seatsOf();
    expect(second.score).toBeCloseTo(2 * 5 * 1.35 + 0.61 - 2.5, 9);
    expect(first.score).toBeCloseTo(5 * 1.35 + 4 * 1.329 + 2 * 0.61 - 2.5, 9);
    expect([first.pips, second.pips]).toEqual([9, 10]);
  });

  test('follows the founding rounds, and counts a city twice and a harbor', () => {
    const settings = { founding: { rounds: [{ piece: 'city' }] } };
    const [first] = seatsOf({ settings, layout: { harbors: { '3,0,E': 'ore' } } });
    expect(first.score).toBeCloseTo(2 * 4 * 1.329 * 1.4 + 0.61, 9);
    expect(edgeCorners('3,0,E')).toContain(first.corners[0]);
  });

  test('keeps to the founding areas and to what rules forbid', () => {
    const hexes = {
      ...lone,
      '3,0': { terrain: 'mountains', number: 5, tags: ['home'] },
      '6,0': { terrain: 'pasture', number: 2, tags: ['home'] },
    };
    const hexesTaken = (fields) =>
      tally(
        reportOf(rulesOf(hexes, fields, 2)).draft.seats.flatMap(({ corners }) =>
          corners.flatMap(hexesAt).filter((hex) => hexes[hex]),
        ),
      );
    expect(hexesTaken({ settings: { founding: { areas: ['home'] } } })).toEqual({ '3,0': 3, '6,0': 1 });
    const overlays = [houseRules([{ id: 'home', forbid: 'build', if: "piece == 'settlement' && !corner.in('home')" }])];
    expect(hexesTaken({ overlays })).toEqual({ '3,0': 3, '6,0': 1 });
  });

  test('says when a seat finds no room', () => {
    expect(reportOf(rulesOf(lone, {}, 5)).draft.complete).toBe(false);
  });
});

describe('rearranging', () => {
  const start = arrangementOf(surveyOf(WORKED, 0));
  const contents = ({ hexes, harbors }) => [
    tally(Object.values(hexes).map(({ terrain }) => terrain)),
    tally(Object.values(hexes).flatMap(({ number }) => number ?? [])),
    tally(Object.values(harbors)),
    Object.values(hexes).filter(({ terrain, number }) => (terrain === 'desert') !== (number === undefined)),
  ];
  const locks = { terrains: ['0,-1', '2,0'], numbers: ['0,-1', '-2,1'], harbors: ['2,0,E'] };
  const locked = ({ hexes, harbors }) => [hexes['0,-1'], hexes['2,0'].terrain, hexes['-2,1'].number, harbors['2,0,E']];

  test('a reshuffle keeps the parts, the locks and the red numbers apart', () => {
    const boards = Array.from({ length: 30 }, (_, draw) => reshuffleBoard(WORKED, 0, locks, draw).arrangement);
    for (const board of boards)
      expect([contents(board), locked(board), touchingReds(board)]).toEqual([contents(start), locked(start), []]);
    expect(new Set(boards.map((board) => JSON.stringify(board))).size).toBe(30);
  });

  test('hexes stay on their island, or in their region', () => {
    const rules = compile(bundled('through-the-desert'), { players: 4 });
    const { hexes } = rules.figures.layout;
    const byRegion = (board) =>
      tally(Object.entries(board.hexes).map(([hex, { terrain }]) => `${hexes[hex].region} ${terrain}`));
    expect(byRegion(reshuffleBoard(rules, 3, NO_LOCKS, 1).arrangement)).toEqual(
      byRegion(arrangementOf(surveyOf(rules, 3))),
    );
    const apart = rulesOf({ '0,0': 'forest 5', '1,0': 'hills 9', '4,0': 'gold 4' });
    for (let draw = 0; draw < 10; draw++)
      expect(reshuffleBoard(apart, 0, NO_LOCKS, draw).arrangement.hexes['4,0']).toEqual({ terrain: 'gold', number: 4 });
  });

  test('an improvement beats every shuffle within its locks and constraints, and measures the same afterwards', () => {
    const specs = (hexes) => mapValues(hexes, (hex) => ({ ...hex, region: 'land' }));
    const regions = { land: { constraints: { desertWithin: 0, noRedOn: ['fields'] } } };
    const fixed = ({ hexes, harbors }) => rulesOf(specs(hexes), { layout: { regions, harbors } });
    const { arrangement, before, after, unmet } = improveBoard(fixed(start), 0, locks, { shuffles: 100 });
    expect([contents(arrangement), locked(arrangement), touchingReds(arrangement), unmet]).toEqual([
      contents(start),
      locked(start),
      [],
      undefined,
    ]);
    expect(arrangement.hexes['0,0'].terrain).toBe('desert');
    expect(
      Object.values(arrangement.hexes).filter(({ terrain, number }) => terrain === 'fields' && [6, 8].includes(number)),
    ).toEqual([]);
    expect([after.score, after.index < before.index]).toEqual([100, true]);
    expect(reportOf(fixed(arrangement), 100)).toEqual(after);
  });

  test('with everything locked nothing changes, and what cannot be met is named', () => {
    const all = { terrains: Object.keys(HEXES), numbers: Object.keys(HEXES), harbors: Object.keys(HARBORS) };
    expect(improveBoard(WORKED, 0, all, { shuffles: 5 })).toMatchObject({ changes: 0, arrangement: start });
    const reds = rulesOf({ '0,0': 'forest 6', '1,0': 'hills 8' });
    expect(reshuffleBoard(reds, 0, NO_LOCKS, 0).unmet).toEqual({ region: '', constraint: 'redApart' });
  });
});
