import { describe, expect, test } from 'vitest';
import { position, RICH } from '../../testing/match.ts';
import { buyCard, city, moveShip, road, roll, settlement, ship } from '../../testing/moves.ts';
import { corners, LINE, spur, Z } from '../../testing/places.ts';
import { island, scenarioOf } from '../../testing/scenarios.ts';

const board = island();
const red = (pieces, rival = {}, more = {}) => position(board, [{ hand: RICH, ...pieces }, rival], more);
const home = { settlements: [Z[0]], roads: LINE.slice(0, 2) };

describe('prices', () => {
  test.each([
    ['a road', road(LINE[2]), { brick: 1, lumber: 1 }],
    ['a settlement', settlement(Z[2]), { brick: 1, lumber: 1, wool: 1, grain: 1 }],
    ['a city', city(Z[0]), { ore: 3, grain: 2 }],
    ['a development card', buyCard(), { ore: 1, wool: 1, grain: 1 }],
  ])('%s takes exactly its price, which goes to the bank', (_name, move, price) => {
    const { view } = red({ ...home, hand: price }).play(move);
    expect([view.seats[0].hand, Object.values(view.bank)]).toEqual([{}, [19, 19, 19, 19, 19]]);
    for (const [resource, count] of Object.entries(price))
      expect(red({ ...home, hand: { ...RICH, [resource]: count - 1 } }).refusal(move)).toBe('cannotPay');
  });

  test('one that a scenario gives is the whole price', () => {
    const match = position(island({}, { settings: { costs: { road: { ore: 2 } } } }), [{ ...home, hand: RICH }]);
    expect(match.play(road(LINE[2])).each('hand')[0]).toEqual({ ...RICH, ore: 4 });
  });
});

describe('a road', () => {
  test("starts from the player's own building or road", () => {
    expect(red({ cities: [Z[1]] }).places('road')).toEqual([LINE[0], LINE[1], spur(Z[1])].sort());
    expect(red({}, home).refusal(road(LINE[2]))).toBe('notConnected');
    expect(red(home).refusal(road(LINE[3]))).toBe('notConnected');
  });

  test('may follow the coast, but not leave the board', () => {
    const match = red({ settlements: [corners('3,0').NE] });
    expect(match.places('road')).toEqual(['3,0,E', '3,0,NE']);
    expect(match.refusal(road('4,-1,SE'))).toBe('offBoard');
  });

  test('fills its edge under both its names', () => {
    const pair = scenarioOf({ '0,0': 'forest 5', '1,0': 'hills 9' });
    const seats = [
      { settlements: [corners('0,0').NE], hand: RICH },
      { roads: ['0,0,SE'], hand: RICH },
    ];
    const match = position(pair, seats).play(road('0,0,E')).passTo(1).play(roll(2));
    expect(['0,0,E', '1,0,W'].map((edge) => match.refusal(road(edge)))).toEqual(['occupied', 'occupied']);
    expect(match.game.ruleset.grid).toMatchObject({ edgeCount: 11, cornerCount: 10 });
  });

  test("runs up to a rival's building, but not on from it", () => {
    const match = red({ ...home, roads: [LINE[0]] }, { settlements: [Z[2]] }).play(road(LINE[1]));
    expect(match.refusal(road(LINE[2]))).toBe('notConnected');
  });

  test('is stopped by a settlement that came after it, and may still branch before it', () => {
    const match = red(home, { roads: [spur(Z[2])], hand: RICH }, { turn: 1 }).play(settlement(Z[2]));
    expect(match.passTo(0).play(roll(2)).refusal(road(LINE[2]))).toBe('notConnected');
    expect(match.places('road')).toContain(spur(Z[1]));
  });

  test("passes the end of a rival's road", () => {
    expect(red(home, { roads: [spur(Z[2])] }).refusal(road(LINE[2]))).toBeNull();
  });

  test('that is cut off may still be extended and settled from', () => {
    const match = red({ ...home, roads: LINE.slice(0, 3) }, { settlements: [Z[2]] }).play(
      road(LINE[3]),
      settlement(Z[4]),
    );
    expect(match.each('points')[0]).toBe(2);
  });
});

describe('a settlement', () => {
  test("keeps an edge's distance from every building, and needs the player's own road", () => {
    const match = red({ ...home, roads: LINE.slice(0, 4) }, { cities: [Z[5]], roads: LINE.slice(5, 7) });
    expect([0, 1, 4, 5, 7].map((index) => match.refusal(settlement(Z[index])))).toEqual([
      'occupied',
      'tooClose',
      'tooClose',
      'occupied',
      'notConnected',
    ]);
    expect(match.places('settlement')).toEqual([Z[2], Z[3]].sort());
  });

  test("may stand in the middle of a rival's road", () => {
    expect(red({ roads: [spur(Z[2])] }, { roads: LINE.slice(0, 4) }).refusal(settlement(Z[2]))).toBeNull();
  });
});

describe('a city', () => {
  test("replaces only the player's own settlement", () => {
    const match = red({ ...home, cities: [Z[6]] }, { settlements: [Z[8]] });
    expect([2, 6, 8].map((index) => match.refusal(city(Z[index])))).toEqual(new Array(3).fill('needsSettlement'));
  });

  test('may replace one built this turn, which goes back to the stock', () => {
    const match = red(home).play(settlement(Z[2]), city(Z[2]), city(Z[0]), road(LINE[2]), road(LINE[3]));
    expect(match.view.seats[0]).toMatchObject({ points: 4, stock: { road: 11, settlement: 5, city: 2 } });
  });
});

describe('the stock', () => {
  const spaced = [0, 2, 4, 6, 8].map((index) => Z[index]);

  test('has no sixth settlement until one becomes a city', () => {
    const match = red({ settlements: spaced, roads: [LINE[9]] });
    expect(match.refusal(settlement(Z[10]))).toBe('noPieceLeft');
    expect(match.play(city(Z[0])).refusal(settlement(Z[10]))).toBeNull();
  });

  test('has no fifth city', () => {
    expect(red({ cities: spaced.slice(1), settlements: [Z[0]] }).refusal(city(Z[0]))).toBe('noPieceLeft');
  });

  test('has no sixteenth road, unless the scenario gives more', () => {
    const roads = [...LINE, ...Z.slice(0, 5).map(spur)];
    expect(red({ roads }).refusal(road(spur(Z[5])))).toBe('noPieceLeft');
    expect(
      red({ roads }, {}, { options: { 'pieces.road': 16 } })
        .play(road(spur(Z[5])))
        .places('road'),
    ).toEqual([]);
  });
});

test('without Seafarers there are no ships, and no piece moves', () => {
  const match = red({ settlements: [corners('3,0').NE], roads: ['3,0,NE'] });
  expect([ship('3,0,E'), moveShip('3,0,NE', '3,0,E')].map((move) => match.refusal(move))).toEqual([
    'notInPlay',
    'notInPlay',
  ]);
});
