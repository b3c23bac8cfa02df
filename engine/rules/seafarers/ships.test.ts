import { describe, expect, test } from 'vitest';
import { dealt, position, RICH } from '../../testing/match.ts';
import { bankTrade, moveShip, playCard, road, roll, settlement, ship } from '../../testing/moves.ts';
import { corners, LINE, path, sides, spur, Z, zigzag } from '../../testing/places.ts';
import { houseRules, ocean } from '../../testing/scenarios.ts';

/** The line starts at one islet, runs over open sea, and follows the coast of another from Z[6] to Z[8]. */
const board = ocean({ '-3,0': 'forest 5', '1,0': 'desert' });
const red = (pieces, rival = {}, more = {}) =>
  position(board, [{ settlements: [Z[0]], hand: RICH, ...pieces }, rival], more);
const ships = (count) => ({ ships: LINE.slice(0, count) });
const refusals = (match, ...moves) => moves.map((move) => match.refusal(move));
const FIFTEEN = { ships: [...LINE, ...Z.slice(1, 6).map(spur)] };

describe('the board', () => {
  const shore = ocean({ '0,0': 'gold 5', '1,0': 'desert', '3,0': 'forest 9' });
  const allowed = (corner, edge) =>
    refusals(position(shore, [{ settlements: [corner], hand: RICH }]), road(edge), ship(edge));

  test.each([
    ['inland takes a road', corners('0,0').NE, '0,0,E', [null, 'needsWater']],
    ["a gold field's coast takes either", corners('0,0').NE, '0,0,NE', [null, null]],
    ['between desert and sea takes either', corners('0,0').NE, sides('1,0').NW, [null, null]],
    ['open sea takes a ship', '0,0,N', '0,-1,E', ['needsLand', null]],
    ['between land and frame takes either', corners('3,0').NE, '3,0,E', [null, null]],
    ['between sea and frame takes a ship', corners('3,0').N, '3,-1,E', ['needsLand', null]],
    ['within the frame takes neither', corners('3,0').NE, '4,-1,SE', ['offBoard', 'offBoard']],
  ])('an edge %s', (_name, corner, edge, expected) => {
    expect(allowed(corner, edge)).toEqual(expected);
  });

  test('a coast holds a road or a ship, never both', () => {
    const coast = spur(Z[0]);
    expect([red({ roads: [coast] }).refusal(ship(coast)), red({ ships: [coast] }).refusal(road(coast))]).toEqual([
      'occupied',
      'occupied',
    ]);
  });

  test('a building needs land, and a ship is enough to reach it', () => {
    const match = red(ships(6));
    expect(match.refusal(settlement(Z[4]))).toBe('needsLand');
    expect(match.places('settlement')).toEqual([Z[6]]);
  });

  test('the distance rule holds across water', () => {
    const strait = ocean({ '0,0': 'desert', '1,-2': 'desert' });
    const match = position(strait, [{ settlements: ['0,0,N'], ships: ['0,-1,E'], hand: RICH }]);
    expect(match.refusal(settlement('1,-2,S'))).toBe('tooClose');
  });

  test('the sea takes no number', () => {
    expect(() => ocean({ '0,0': 'sea 5' })).toThrow(/number/);
  });
});

describe('building a ship', () => {
  test('costs a lumber and a wool', () => {
    expect(
      red({ hand: { lumber: 1, wool: 1 } })
        .play(ship(LINE[0]))
        .each('hand')[0],
    ).toEqual({});
    expect(red({ hand: { lumber: 1, brick: 1 } }).refusal(ship(LINE[0]))).toBe('cannotPay');
  });

  test("starts from the player's own building or ship, and may branch", () => {
    const expected = [sides('-3,0').NE, spur(Z[0]), spur(Z[1]), spur(Z[2]), LINE[2]];
    expect(red(ships(2), { ships: [LINE[4]] }).places('ship')).toEqual(expected.sort());
  });

  test("goes up to a rival's building, but not on from it", () => {
    expect(
      red(ships(5), { settlements: [Z[6]] })
        .play(ship(LINE[5]))
        .refusal(ship(LINE[6])),
    ).toBe('notConnected');
  });

  test('from a road, or a road from a ship, needs a building between them', () => {
    const byShip = red(ships(6));
    const byRoad = red({ roads: [LINE[6]] });
    expect([byShip.refusal(road(LINE[6])), byRoad.refusal(ship(LINE[5]))]).toEqual(['notConnected', 'notConnected']);
    expect(byShip.play(settlement(Z[6])).refusal(road(LINE[6]))).toBeNull();
    expect(byRoad.play(settlement(Z[6])).refusal(ship(LINE[5]))).toBeNull();
  });

  test('stops at fifteen', () => {
    expect(red(FIFTEEN).refusal(ship(spur(Z[7])))).toBe('noPieceLeft');
  });

  test('may stand in for a starting road, at that settlement and clear of the pirate', () => {
    const match = dealt(ocean({ '-3,0': 'forest 5', '1,0': 'desert' }, { layout: { pirate: '-2,0' } })).play(
      settlement(Z[0]),
    );
    expect(refusals(match, ship(LINE[0]), ship('-3,0,NW'))).toEqual(['pirateBlocks', 'notAtNewBuilding']);
    expect(match.play(ship('-3,0,NE')).decision).toEqual({ kind: 'found', seats: [1] });
  });
});

describe('moving a ship', () => {
  const turnAside = moveShip(LINE[2], spur(Z[2]));

  test('is free, once a turn, after the roll', () => {
    const match = red(ships(3), {}, { phase: 'roll' });
    expect(match.refusal(turnAside)).toBe('rollFirst');
    expect(match.play(roll(2), turnAside).each('hand')[0]).toEqual(RICH);
    expect(match.view.board.pieces).not.toHaveProperty([LINE[2]]);
    const back = moveShip(spur(Z[2]), LINE[2]);
    expect(match.refusal(back)).toBe('oneShipPerTurn');
    expect(match.passTo(0).play(roll(2)).refusal(back)).toBeNull();
  });

  test("is for the player's own ships alone", () => {
    const match = red({ roads: [spur(Z[0])] }, { ships: [LINE[4]] });
    expect([spur(Z[0]), LINE[4], LINE[5]].map((from) => match.refusal(moveShip(from, LINE[0])))).toEqual(
      new Array(3).fill('notYourShip'),
    );
  });

  test('waits a turn after it is bought, or placed for free', () => {
    const bought = red(ships(2)).play(ship(LINE[2]));
    const free = red({ ...ships(1), cards: ['roadBuilding'] }).play(
      playCard('roadBuilding'),
      ship(LINE[1]),
      ship(LINE[2]),
    );
    expect([bought.refusal(turnAside), free.refusal(turnAside)]).toEqual(['shipTooNew', 'shipTooNew']);
    expect(bought.passTo(0).play(roll(2)).refusal(turnAside)).toBeNull();
  });

  test('goes wherever a new one could once it is lifted, however far', () => {
    const match = red({ ...ships(1), settlements: [Z[0], Z[8]] });
    const expected = [sides('-3,0').NE, spur(Z[0]), LINE[7], LINE[8], spur(Z[8])];
    expect(
      match
        .legal('moveShip')
        .map(({ to }) => to)
        .sort(),
    ).toEqual(expected.sort());
    expect(refusals(match, moveShip(LINE[0], LINE[1]), moveShip(LINE[0], LINE[0]))).toEqual([
      'notConnected',
      'mustMove',
    ]);
  });

  test('needs no ship in stock', () => {
    expect(
      red(FIFTEEN)
        .play(moveShip(LINE[9], spur(Z[7])))
        .each('stock')[0].ship,
    ).toBe(0);
  });

  test("belongs to building, so by the beginners' rule it ends trading", () => {
    const match = red(ships(3), {}, { options: { tradeAfterBuilding: false } }).play(turnAside);
    expect(match.refusal(bankTrade({ ore: 4 }, { wool: 1 }))).toBe('tradingClosed');
  });

  test('earns what a built ship would, and a point once earned is kept when it sails on', () => {
    const gifts = houseRules(
      [
        {
          id: 'take',
          when: 'built',
          if: "edge != null && edge.has('gift')",
          do: [{ move: 'gift', from: 'edge', to: 'seat' }],
        },
        { id: 'score', adjust: 'points', to: "value + seat.count('gift')" },
      ],
      { tokens: { gift: { title: 'Gift', faces: { point: { count: 1 } } } } },
    );
    const scenario = ocean({ '-3,0': 'desert' }, { overlays: [gifts], layout: { tokens: { [spur(Z[2])]: ['gift'] } } });
    const match = position(scenario, [{ settlements: [Z[0]], ...ships(3) }]);
    expect(match.play(turnAside).each('points')[0]).toBe(2);
    expect(
      match
        .passTo(0)
        .play(roll(2), moveShip(spur(Z[2]), LINE[2]))
        .each('points')[0],
    ).toBe(2);
  });
});

describe('Road Building', () => {
  const coast = [spur(Z[0]), sides('-3,0').SE];
  const played = (pieces) => red({ hand: {}, cards: ['roadBuilding'], ...pieces }).play(playCard('roadBuilding'));

  test.each([
    ['two roads', coast.map(road)],
    ['two ships', coast.map(ship)],
    ['one of each', [road(coast[0]), ship(LINE[0])]],
  ])('gives %s', (_name, moves) => {
    expect(played().play(...moves).decision.kind).toBe('main');
  });

  test('allows no settlement between the two, to join a road to a ship', () => {
    const match = played({ ...ships(5), hand: RICH }).play(ship(LINE[5]));
    expect(refusals(match, settlement(Z[6]), road(LINE[6]))).toEqual(['wrongPiece', 'notConnected']);
  });
});

describe('the longest trade route', () => {
  const coastline = ocean(Object.fromEntries(['-2,0', '-1,0', '0,0', '1,0'].map((hex) => [hex, 'desert'])));
  const SOUTH = { ships: path(...zigzag(-3, 2, 5)) };

  test('changes between road and ship only at a building of its owner', () => {
    const match = position(coastline, [
      { roads: LINE.slice(0, 3), ships: LINE.slice(3, 5), settlements: [Z[6]], hand: RICH },
    ]);
    expect(match.play(ship(LINE[5])).each('routeLength')[0]).toBe(3);
    expect(match.play(settlement(Z[3])).view).toMatchObject({
      seats: [{ routeLength: 6 }, {}, {}],
      holders: { longestRoute: 0 },
    });
  });

  test('counts open and closed ships alike', () => {
    expect(red({ ...ships(8), settlements: [Z[0], Z[6]] }).each('routeLength')[0]).toBe(8);
  });

  test("is broken by a rival's building", () => {
    const match = red({ ...ships(10), settlements: [Z[0], Z[8]] }, { ships: [spur(Z[6])], hand: RICH }, { turn: 1 });
    expect(match.play(settlement(Z[6])).each('routeLength')[0]).toBe(6);
  });

  test.each([
    ['stays with a holder whose moved ship leaves it as long, though level', 5, spur(Z[4]), SOUTH, 0],
    ['stays with a holder whose moved ship shortens it to a tie', 6, spur(Z[2]), SOUTH, 0],
    ['goes to a rival whom the move leaves longest', 5, spur(Z[2]), SOUTH, 1],
    ['is set aside when the move leaves nobody five', 5, spur(Z[2]), {}, null],
  ])('%s', (_name, count, to, rival, holder) => {
    const match = red(ships(count), rival, { holders: { longestRoute: 0 } }).play(moveShip(LINE[count - 1], to));
    expect(match.view.holders.longestRoute).toBe(holder);
  });
});
