import { describe, expect, test } from 'vitest';
import { isRedNumber, NUMBERS, pipsOf } from '../../../scenario-schema/format/names.ts';
import { hexCorners, hexEdges, hexesAt, hexNeighbors } from '../../../scenario-schema/geometry/neighbors.ts';
import { compile, deal } from '../../index.ts';
import { seeds, tally } from '../../testing/counts.ts';
import { dealt } from '../../testing/match.ts';
import { roll } from '../../testing/moves.ts';
import { sides } from '../../testing/places.ts';
import { bundled, hexagon, scenarioOf } from '../../testing/scenarios.ts';

const base = bundled('base');

const SMALL = {
  players: 4,
  rows: [3, 4, 5, 4, 3],
  terrains: { forest: 4, pasture: 4, fields: 4, hills: 3, mountains: 3, desert: 1 },
  places: { corners: 54, edges: 72, coastal: 30 },
  numbers: { 2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 8: 2, 9: 2, 10: 2, 11: 2, 12: 1 },
  letters: [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11],
  spiral: [0, 3, 7, 12, 16, 17, 18, 15, 11, 6, 2, 1, 4, 8, 13, 14, 10, 5, 9],
  harbors: '0 NW generic,1 NE grain,6 NE ore,11 E generic,15 SE wool,17 SE generic,16 SW generic,12 W brick,3 W lumber',
  bank: 19,
  deck: { knight: 14, victoryPoint: 5, roadBuilding: 2, yearOfPlenty: 2, monopoly: 2 },
};

const LARGE = {
  players: 6,
  rows: [3, 4, 5, 6, 5, 4, 3],
  terrains: { forest: 6, pasture: 6, fields: 6, hills: 5, mountains: 5, desert: 2 },
  places: { corners: 80, edges: 109, coastal: 38 },
  numbers: { 2: 2, 3: 3, 4: 3, 5: 3, 6: 3, 8: 3, 9: 3, 10: 3, 11: 3, 12: 2 },
  letters: [2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6],
  spiral: [
    0, 3, 7, 12, 18, 23, 27, 28, 29, 26, 22, 17, 11, 6, 2, 1, 4, 8, 13, 19, 24, 25, 21, 16, 10, 5, 9, 14, 20, 15,
  ],
  harbors:
    '0 NW generic,1 NE wool,6 NE generic,17 E generic,22 SE brick,29 E wool,28 SE lumber,27 SW generic,23 W grain,12 SW generic,7 W ore',
  bank: 24,
  deck: { knight: 20, victoryPoint: 5, roadBuilding: 3, yearOfPlenty: 3, monopoly: 3 },
};

const boardsOf = (scenario, players, count) => {
  const ruleset = compile(scenario, { players });
  return seeds(count).map((seed) => deal(ruleset, seed).view('all').board);
};

const hasRedNeighbors = ({ hexes }) =>
  Object.keys(hexes).some(
    (hex) => isRedNumber(hexes[hex].number) && hexNeighbors(hex).some((other) => isRedNumber(hexes[other]?.number)),
  );

describe.each([{ ...SMALL, players: 3 }, SMALL, { ...LARGE, players: 5 }, LARGE])(
  'the base game for $players',
  (book) => {
    const { players } = book;
    const boards = boardsOf(base, players, 300);
    const names = Object.keys(boards[0].hexes);
    const numbersAlong = ({ hexes }, walk) => walk.flatMap((index) => hexes[names[index]].number ?? []);

    test('has the shape of the printed island', () => {
      const rows = names.map((name) => name.split(',')[1]);
      expect(Object.values(tally(rows.map((r) => `row ${r}`)))).toEqual(book.rows);
      const { edge, corner } = compile(base, { players }).grid.names;
      const coastal = edge.filter((name) => hexesAt(name).some((hex) => !names.includes(hex)));
      expect({ corners: corner.length, edges: edge.length, coastal: coastal.length }).toEqual(book.places);
    });

    test('deals the terrains and numbers of the box, and none to a desert, where the robber starts', () => {
      for (const { hexes, robber } of boards) {
        const all = Object.values(hexes);
        expect(tally(all.map(({ terrain }) => terrain))).toEqual(book.terrains);
        expect(tally(all.flatMap(({ number }) => number ?? []))).toEqual(book.numbers);
        expect(hexes[robber]).toEqual({ terrain: 'desert', region: 'island' });
      }
    });

    test('may put a desert anywhere', () => {
      expect(names.filter((name) => boards.some(({ hexes }) => hexes[name].terrain === 'desert'))).toEqual(names);
    });

    test('lays the numbers in letter order along a spiral from any of six corners, stepping over deserts', () => {
      const [{ walks }] = compile(base, { players }).plan.regions;
      expect(walks).toContainEqual(book.spiral);
      const starts = boards.map(
        (board) => walks.find((walk) => String(numbersAlong(board, walk)) === String(book.letters))?.[0],
      );
      expect(starts).not.toContain(undefined);
      expect(new Set(starts).size).toBe(6);
    });

    test('never has two red numbers side by side', () => {
      expect(boards.filter(hasRedNeighbors)).toEqual([]);
    });

    test('has none side by side on the printed spiral, wherever the deserts lie', () => {
      const deserts =
        book.terrains.desert === 1
          ? names.map((hex) => [hex])
          : names.flatMap((hex, index) => names.slice(index + 1).map((other) => [hex, other]));
      const { order } = compile(base, { players }).figures.layout.regions.island;
      for (const skipped of deserts) {
        const walk = book.spiral.map((index) => names[index]).filter((hex) => !skipped.includes(hex));
        expect(
          hasRedNeighbors({ hexes: Object.fromEntries(walk.map((hex, index) => [hex, { number: order[index] }])) }),
        ).toBe(false);
      }
    });

    test('has the harbors of the frame', () => {
      const harbors = book.harbors.split(',').map((harbor) => harbor.split(' '));
      expect(boards[0].harbors).toEqual(
        Object.fromEntries(harbors.map(([hex, side, kind]) => [sides(names[hex])[side], kind])),
      );
    });

    test('stocks the bank, the deck and every player', () => {
      const { view, game } = dealt(base, { players });
      expect(Object.values(view.bank)).toEqual(new Array(5).fill(book.bank));
      expect(game.ruleset.settings).toMatchObject({ deck: book.deck, victoryPoints: 10, handLimit: 7 });
      expect(view.deckSize).toBe(Object.values(book.deck).reduce((sum, count) => sum + count));
      expect(view.seats.map(({ stock }) => stock)).toEqual(
        new Array(players).fill({ road: 15, ship: 0, settlement: 5, city: 4 }),
      );
    });
  },
);

test('the base game is for three to six', () => {
  expect(() => compile(base, { players: 2 })).toThrow(/3, 4, 5, 6/);
});

test('6 and 8 are the red numbers, and a number has a dot for each way to roll it', () => {
  expect(NUMBERS.filter(isRedNumber)).toEqual([6, 8]);
  expect(NUMBERS.map(pipsOf)).toEqual([1, 2, 3, 4, 5, 5, 4, 3, 2, 1]);
});

test('the spirals of the small island are turns of one another', () => {
  const { grid, plan } = compile(base, { players: 4 });
  const turned = (hex) => {
    const [q, r] = grid.names.hex[hex].split(',').map(Number);
    return grid.names.hex.indexOf(`${-r},${q + r}`);
  };
  for (const walk of plan.regions[0].walks) expect(plan.regions[0].walks).toContainEqual(walk.map(turned));
});

describe('the shuffled set-up', () => {
  const [{ hexes, harbors }] = base.layouts;
  const layout = {
    regions: { island: { terrains: SMALL.terrains, numbers: SMALL.numbers } },
    harbors: Object.fromEntries(Object.keys(harbors).map((edge) => [edge, 'random'])),
  };
  const boards = boardsOf(scenarioOf(hexes, { layout }), 4, 200);

  test('keeps red numbers apart', () => {
    expect(boards.filter(hasRedNeighbors)).toEqual([]);
  });

  test('shuffles the nine harbors over the same edges', () => {
    for (const board of boards) {
      expect(Object.keys(board.harbors).sort()).toEqual(Object.keys(harbors).sort());
      expect(tally(Object.values(board.harbors))).toEqual({
        generic: 4,
        lumber: 1,
        brick: 1,
        wool: 1,
        grain: 1,
        ore: 1,
      });
    }
    expect(new Set(boards.map((board) => board.harbors['2,0,E'])).size).toBe(6);
  });
});

describe("the beginners' set-up", () => {
  const names = Object.keys(hexagon(2));
  const tiles =
    `mountains 10,pasture 2,forest 9,fields 12,hills 6,pasture 4,hills 10,fields 9,forest 11,desert,forest 3,\
mountains 8,forest 8,mountains 3,fields 4,pasture 5,hills 5,fields 6,pasture 11`.split(',');
  const shared = (around, hexes) =>
    hexes.map((hex) => around(names[hex])).reduce((a, b) => a.filter((x) => b.includes(x)))[0];
  const color = (starred, other, roads, hand) => ({
    settlements: [starred, other].map((hexes) => shared(hexCorners, hexes)),
    roads: roads.map((hexes) => shared(hexEdges, hexes)),
    hand,
  });
  // Red comes last, since it is the color that three players leave out.
  // biome-ignore format: one color to a line
  const pieces = [
    color([3, 4, 8], [10, 11, 15], [[3, 8], [10, 11]], { grain: 1, brick: 1, lumber: 1 }),
    color([12, 13, 16], [14, 15, 18], [[13, 16], [14, 15]], { lumber: 1, ore: 1, brick: 1 }),
    color([13, 14, 17], [2, 5, 6], [[2, 5], [14, 17]], { grain: 2, ore: 1 }),
    color([7, 8, 12], [0, 1, 4], [[1, 4], [8, 12]], { lumber: 2, grain: 1 }),
  ];
  const scenario = scenarioOf(Object.fromEntries(names.map((name, index) => [name, tiles[index]])), {
    layout: { players: [3, 4], harbors: base.layouts[0].harbors, pieces },
    settings: { founding: { rounds: [] } },
  });

  test('skips founding, with pieces on the board and cards from the bank', () => {
    const match = dealt(scenario, { players: 4 });
    expect(match.view).toMatchObject({ turn: 0, turnNumber: 1, decision: { kind: 'roll' }, board: { robber: '0,0' } });
    expect(match.each('points')).toEqual([2, 2, 2, 2]);
    expect(match.each('routeLength')).toEqual([1, 1, 1, 1]);
    expect(match.each('hand')).toEqual(pieces.map(({ hand }) => hand));
    expect(match.view.bank).toEqual({ lumber: 15, brick: 17, wool: 19, grain: 15, ore: 17 });
  });

  test('pays the laid settlements like any others', () => {
    const match = dealt(scenario, { players: 4 }).play(roll(8));
    expect(match.each('hand')).toMatchObject([{ ore: 1 }, { lumber: 2 }, { ore: 1 }, { lumber: 3 }]);
  });

  test('leaves the last color out with three players', () => {
    const { view } = dealt(scenario, { players: 3 });
    expect(tally(Object.values(view.board.pieces).map(({ seat }) => seat))).toEqual({ 0: 4, 1: 4, 2: 4 });
    expect(view.bank.lumber).toBe(17);
  });
});

test("the beginners' map for five and six is a fixed board, founded as usual", () => {
  const tiles =
    `hills 10,pasture 6,desert,hills 6,fields 2,mountains 9,hills 11,forest 3,mountains 11,forest 5,fields 10,\
pasture 4,desert,pasture 5,fields 4,mountains 6,pasture 3,fields 8,forest 12,mountains 10,pasture 2,hills 4,forest 11,\
forest 8,fields 3,forest 9,fields 5,hills 9,pasture 12,mountains 8`.split(',');
  const names = Object.keys(base.layouts[1].hexes);
  const match = dealt(scenarioOf(Object.fromEntries(names.map((name, index) => [name, tiles[index]]))), { players: 6 });
  expect(
    Object.values(match.view.board.hexes).map(({ terrain, number }) => `${terrain} ${number ?? ''}`.trim()),
  ).toEqual(tiles);
  while (match.decision.kind === 'found') match.play(match.game.legalMoves()[0]);
  const founders = match.log.filter(({ piece }) => piece === 'settlement').map(({ seat }) => seat);
  expect(founders).toEqual([0, 1, 2, 3, 4, 5, 5, 4, 3, 2, 1, 0]);
  expect(match.decision).toEqual({ kind: 'roll', seats: [0] });
});
