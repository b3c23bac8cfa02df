import { describe, expect, test } from 'vitest';
import { compile } from '../../index.ts';
import {
  AFTER_AN_ATTACK,
  asked,
  BEFORE_ROLL,
  idle,
  NORTH,
  onBareLand,
  ready,
  realm,
  SHIP_IS_NEAR,
  SOUTH,
} from '../../testing/knightly.ts';
import { dealt, position, RICH } from '../../testing/match.ts';
import {
  activate,
  bankTrade,
  buyCard,
  chase,
  choose,
  city,
  dice,
  endTurn,
  exchange,
  improve,
  knight,
  offer,
  playCard,
  promote,
  settlement,
  wall,
} from '../../testing/moves.ts';
import { LINE, Z } from '../../testing/places.ts';
import { bundled, hexagon, island, ocean, scenarioOf } from '../../testing/scenarios.ts';

const base = bundled('base');
const WITH = { with: ['cities-and-knights'] };
const NO_LEVELS = { science: 0, trade: 0, politics: 0 };

describe('a new game', () => {
  const { view } = dealt(base, WITH);

  test('adds twelve of each commodity to the bank, and three decks of eighteen', () => {
    expect(view.bank).toEqual({ lumber: 19, brick: 19, wool: 19, grain: 19, ore: 19, paper: 12, cloth: 12, coin: 12 });
    expect(view.knightly.progressDecks).toEqual({ science: 18, trade: 18, politics: 18 });
  });

  test('starts with the robber on the desert, the barbarians far off, and no level, merchant or defender', () => {
    expect(view.board.hexes[view.board.robber].terrain).toBe('desert');
    expect(view.knightly.barbarians).toEqual({ position: 0, steps: 7, strength: 0, attacks: 0 });
    expect(view.board.merchant).toBeUndefined();
    expect(view.seats[0].knightly).toEqual({ improvements: NO_LEVELS, defense: 0, defenderPoints: 0, shownCards: [] });
  });

  test('has the board that its seed deals without the expansion', () => {
    expect(view.board).toEqual(dealt(base).view.board);
  });

  test('has no development cards and no Largest Army, but keeps Longest Road', () => {
    const match = onBareLand([{ roads: LINE.slice(0, 5), hand: RICH }]);
    expect([match.refusal(buyCard()), match.view.deckSize]).toEqual(['notInPlay', 0]);
    expect(match.game.ruleset.settings.largestArmy.enabled).toBe(false);
    expect(match.each('points')).toEqual([2, 0, 0]);
  });

  test('is founded with a settlement, then in reverse order a city, which earns one resource a hex', () => {
    const match = dealt(realm({ '0,0': 'forest 8', '0,-1': 'mountains 5', '1,-1': 'fields 4' }));
    const found = (building) => match.play(building).play(match.legal('build')[0]);
    expect(match.refusal(city(NORTH[0]))).toBe('wrongPiece');
    for (const corner of NORTH.slice(0, 3)) found(settlement(corner));
    expect([match.game.decider, match.refusal(settlement(Z[5]))]).toEqual([2, 'wrongPiece']);
    for (const corner of [Z[5], SOUTH[0], SOUTH[1]]) found(city(corner));
    expect(match.each('hand')).toEqual([{}, {}, { lumber: 1, grain: 1, ore: 1 }]);
    expect([match.each('points'), match.each('stock')[0].road, asked(match)]).toEqual([[3, 3, 3], 13, ['roll', 0]]);
  });
});

describe('winning', () => {
  test('counts buildings, metropolises, Longest Road, defender points, shown cards and the merchant', () => {
    const seat = {
      settlements: [Z[0]],
      cities: NORTH.slice(0, 2),
      metropolises: { trade: NORTH[0] },
      roads: LINE.slice(0, 5),
      defenderPoints: 3,
      cards: ['printer', 'constitution'],
    };
    const match = onBareLand([{}, seat], { merchant: { at: '0,0', seat: 1 } });
    expect(match.game.view('public').seats[1].points).toBe(1 + 4 + 2 + 2 + 3 + 2 + 1);
  });

  test('takes 13 points', () => {
    const match = onBareLand([{ settlements: SOUTH, cities: NORTH.slice(0, 3), defenderPoints: 2, hand: RICH }]);
    expect(match.play(bankTrade({ wool: 4 }, { ore: 1 })).game.over).toBe(false);
    expect(match.play(city(SOUTH[0])).winner).toBe(0);
  });

  test("waits for one's own turn", () => {
    const match = onBareLand([{}, { defenderPoints: 12, knights: [ready(Z[0])] }], SHIP_IS_NEAR);
    expect([match.play(dice(1, 1, 'ship')).each('points')[1], match.game.over]).toEqual([13, false]);
    expect(match.play(endTurn).winner).toBe(1);
  });

  test('takes what the scenario says, which may depend on the expansion', () => {
    const scenario = ocean(
      {},
      {
        expansions: { seafarers: 'required', 'cities-and-knights': 'optional' },
        settings: { victoryPoints: "uses('cities-and-knights') ? 14 : 12" },
      },
    );
    expect([compile(scenario), compile(scenario, WITH)].map(({ settings }) => settings.victoryPoints)).toEqual([
      12, 14,
    ]);
  });
});

describe('a game without the expansion', () => {
  test('has none of its moves or views', () => {
    const match = position(island(), [{ cities: [Z[0]], roads: [LINE[0]], hand: RICH }]);
    const moves = [knight(Z[1]), wall(Z[0]), improve('trade'), activate(Z[1]), promote(Z[1]), chase(Z[1])];
    for (const move of [...moves, exchange(1, 'ore'), playCard('spy'), offer({ ore: 1 }, { coin: 1 })])
      expect(match.refusal(move)).toBe('notInPlay');
    expect(match.play(endTurn).refusal(dice(1, 1, 'ship'))).toBe('notInPlay');
    expect([match.view.knightly, match.view.seats[0].knightly]).toEqual([undefined, undefined]);
  });

  test('may refuse it, and say why', () => {
    const scenario = island({}, { refuses: { 'cities-and-knights': 'Knight cards are the heart of it.' } });
    expect(() => compile(scenario, WITH)).toThrow('Knight cards are the heart of it.');
  });
});

describe('the settings', () => {
  const withSettings = (citiesAndKnights, seats, more) =>
    position(realm({}, { settings: { citiesAndKnights } }), seats, more);
  const home = { cities: [Z[0], NORTH[0]], roads: LINE.slice(0, 4), hand: RICH };

  test('give whole prices', () => {
    const costs = { knight: { lumber: 1 }, wall: { ore: 2 }, activation: { wool: 3 }, promotion: { brick: 4 } };
    const match = withSettings({ costs }, [home]).play(knight(Z[1]), wall(Z[0]), activate(Z[1]), promote(Z[1]));
    expect(match.each('hand')[0]).toEqual({ lumber: 5, ore: 4, wool: 3, brick: 2, grain: 6 });
  });

  test('give the number of knights and walls', () => {
    const match = withSettings({ knights: 3, walls: 1 }, [home]);
    match.play(knight(Z[1]), knight(Z[2]), knight(Z[3]), wall(Z[0]));
    expect([match.refusal(knight(Z[4])), match.refusal(wall(NORTH[0]))]).toEqual(['noPieceLeft', 'noPieceLeft']);
  });

  test('may leave no knights at all, so that the barbarians always win', () => {
    const match = withSettings({ knights: 0 }, [home], SHIP_IS_NEAR).play(dice(1, 1, 'ship'), choose(Z[0]));
    expect(match.refusal(knight(Z[1]))).toBe('noPieceLeft');
  });

  test('give the commodities, the steps of the barbarians and the card limit', () => {
    const settings = { commodities: 5, barbarianSteps: 1, progressLimit: 1 };
    const match = withSettings(settings, [{ cards: ['spy', 'crane'] }], BEFORE_ROLL).play(dice(1, 1, 'ship'), endTurn);
    expect(match.view).toMatchObject({
      bank: { paper: 5, cloth: 5, coin: 5 },
      knightly: { barbarians: { attacks: 1 } },
    });
    expect(asked(match)).toEqual(['discardProgress', 0]);
  });

  test('may be chosen for one table', () => {
    const { view } = dealt(base, { ...WITH, options: { 'citiesAndKnights.barbarianSteps': 9 } });
    expect(view.knightly.barbarians.steps).toBe(9);
  });
});

describe('a position', () => {
  function faultOf(scenario, seats, more) {
    try {
      position(scenario, seats, more);
    } catch ({ findings: [{ code, path: steps }] }) {
      return `${code} ${steps.slice(1).join('/')}`;
    }
  }

  test('states knights, walls, levels, metropolises, cards, the barbarians and the merchant', () => {
    const seat = {
      cities: [Z[0]],
      walls: [Z[0]],
      metropolises: { politics: Z[0] },
      improvements: { politics: 4 },
      knights: [{ at: Z[1] }, ready(Z[2], 3)],
      cards: ['spy', 'printer'],
      hand: { coin: 2 },
    };
    const more = { barbarians: { position: 3, attacks: 2 }, merchant: { at: '0,0', seat: 1 } };
    expect(onBareLand([seat], more).view).toMatchObject({
      board: {
        pieces: {
          [Z[0]]: { piece: 'city', wall: true, metropolis: 'politics' },
          [Z[1]]: { piece: 'knight', strength: 1, active: false },
          [Z[2]]: { piece: 'knight', strength: 3, active: true },
        },
        merchant: { at: '0,0', seat: 1 },
      },
      seats: [{ cards: ['spy'], knightly: { defense: 3, shownCards: ['printer'] } }, {}, {}],
      bank: { coin: 10 },
      knightly: { barbarians: { position: 3, attacks: 2 }, progressDecks: { science: 17, trade: 18, politics: 17 } },
    });
  });

  const town = { cities: [Z[0]] };
  test.each([
    ['a knight on a building', [town, { knights: [idle(Z[0])] }], 'placeTaken seats/1/knights/0'],
    ['two knights on a corner', [{ knights: [idle(Z[0]), idle(Z[0], 2)] }], 'placeTaken seats/0/knights/1'],
    ['a knight off the board', [{ knights: [idle('9,9,N')] }], 'placeOffBoard seats/0/knights/0'],
    ['a third strong knight', [{ knights: Z.slice(0, 3).map((at) => idle(at, 2)) }], 'tooManyPieces seats/0/knights/2'],
    ['a wall under a settlement', [{ settlements: [Z[0]], walls: [Z[0]] }], 'needsCity seats/0/walls/0'],
    ["a wall under a rival's city", [town, { walls: [Z[0]] }], 'needsCity seats/1/walls/0'],
    ['two walls under a city', [{ ...town, walls: [Z[0], Z[0]] }], 'needsCity seats/0/walls/1'],
    ['a fourth wall', [{ cities: NORTH, walls: NORTH }], 'tooManyPieces seats/0/walls/3'],
    [
      'two metropolises on a city',
      [{ ...town, metropolises: { science: Z[0], trade: Z[0] } }],
      'needsCity seats/0/metropolises/trade',
    ],
    [
      'one metropolis twice',
      [
        { ...town, metropolises: { trade: Z[0] } },
        { cities: [Z[4]], metropolises: { trade: Z[4] } },
      ],
      'metropolisTaken seats/1/metropolises/trade',
    ],
    ['a second Engineer', [{ cards: ['engineer'] }, { cards: ['engineer'] }], 'tooManyCards seats/1'],
    ['a development card', [{ cards: ['monopoly'] }], 'tooManyCards seats/0'],
    ['a thirteenth coin', [{ hand: { coin: 13 } }], 'tooManyCards seats/0/hand'],
  ])('may not have %s', (_what, seats, fault) => {
    expect(faultOf(realm(), seats)).toBe(fault);
  });

  test('may not give the merchant to a seat that is not there', () => {
    expect(faultOf(realm(), [], { merchant: { at: '0,0', seat: 3 } })).toBe('noSuchSeat merchant');
  });

  test.each([
    ['knights', [idle(Z[0])]],
    ['walls', [Z[0]]],
    ['improvements', { trade: 1 }],
    ['metropolises', { trade: Z[0] }],
    ['defenderPoints', 1],
  ])('needs the expansion for %s', (field, value) => {
    expect(faultOf(island(), [{ [field]: value }])).toBe(`needsExpansion seats/0/${field}`);
  });

  test('needs the expansion for the barbarians and the merchant', () => {
    expect(faultOf(island(), [], AFTER_AN_ATTACK)).toBe('needsExpansion barbarians');
    expect(faultOf(island(), [], { merchant: { at: '0,0', seat: 0 } })).toBe('needsExpansion merchant');
  });
});

test('a fixed map, such as the one for a first game, is dealt as written', () => {
  const rows = [
    ['hills 6', 'mountains 2', 'hills 5'],
    ['forest 3', 'mountains 9', 'desert', 'forest 10'],
    ['forest 8', 'fields 4', 'hills 11', 'pasture 3', 'fields 8'],
    ['pasture 10', 'fields 5', 'mountains 6', 'pasture 4'],
    ['fields 9', 'pasture 12', 'forest 11'],
  ].flat();
  const hexes = Object.fromEntries(Object.keys(hexagon(2, {})).map((name, index) => [name, rows[index]]));
  const { board } = dealt(scenarioOf(hexes, { expansions: { 'cities-and-knights': 'required' } })).view;
  expect(Object.values(board.hexes).map(({ terrain, number }) => [terrain, number ?? []].flat().join(' '))).toEqual(
    rows,
  );
  expect(board.robber).toBe('1,-1');
});
