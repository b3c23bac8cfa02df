import { describe, expect, test } from 'vitest';
import { AFTER_AN_ATTACK, asked, BEFORE_ROLL, idle, ready, SHIP_IS_NEAR, seaRealm, Y } from '../../testing/knightly.ts';
import { dealt, position, RICH } from '../../testing/match.ts';
import {
  chase,
  choose,
  city,
  dice,
  knight,
  moveKnight,
  movePirate,
  moveRobber,
  moveShip,
  pass,
  pick,
  playCard,
  road,
  ship,
  steal,
} from '../../testing/moves.ts';
import { LINE, spur, Z } from '../../testing/places.ts';
import { libraryOverlay } from '../../testing/scenarios.ts';

/** Land touches `Z[0]`, and `Z[4]` to `Z[6]`. The corners between lie in open sea. */
const LAND = { '-3,0': 'desert', '0,0': 'desert' };
const sea = seaRealm(LAND);
const fleet = (count, more) => ({ settlements: [Z[0]], ships: LINE.slice(0, count), hand: RICH, ...more });
const atSea = (seats, more) => position(sea, seats, more);
const targets = (match) =>
  match
    .legal('moveKnight')
    .map(({ to }) => to)
    .sort();
const movable = (match) => [...new Set(match.legal('moveShip').map(({ from }) => from))];

describe('knights and ships', () => {
  test('a founding city on the coast may take a ship', () => {
    const rounds = [{ piece: 'city' }];
    const match = dealt(seaRealm(LAND, { settings: { founding: { rounds } } })).play(city(Z[4]), ship(LINE[3]));
    expect(match.at(LINE[3])).toEqual({ piece: 'ship', seat: 0 });
  });

  test('a new knight needs land, and a ship there is enough', () => {
    const match = atSea([fleet(4, { cards: ['deserter'] }), { knights: [idle(Z[6])] }]);
    expect([match.places('knight'), match.refusal(knight(Z[2]))]).toEqual([[Z[4]], 'needsLand']);
    expect(match.play(playCard('deserter'), choose(1), choose(Z[6])).choices).toEqual([Z[4]]);
  });

  test('a knight moves along ships, and may stop in open sea', () => {
    expect(targets(atSea([fleet(4, { knights: [ready(Z[4])] })]))).toEqual(Z.slice(1, 4).sort());
  });

  test('a knight displaces and retreats along ships', () => {
    const match = atSea([fleet(4, { knights: [ready(Z[4], 2)] }), { knights: [idle(Z[2])], ships: [spur(Z[2])] }]);
    expect(match.play(moveKnight(Z[4], Z[2])).choices).toEqual([Y[1]]);
  });

  test("a knight changes between ship and road only at its owner's building", () => {
    const reaches = (more) =>
      targets(atSea([fleet(4, { roads: [LINE[4]], knights: [ready(Z[1])], ...more })])).includes(Z[5]);
    expect(reaches({ settlements: [Z[0], Z[4]] })).toBe(true);
    expect([reaches(), reaches({ knights: [ready(Z[1]), idle(Z[4])] })]).toEqual([false, false]);
  });

  test('a knight joins no road to a ship, for building or for length', () => {
    const seat = fleet(4, { knights: [idle(Z[4])] });
    expect(atSea([seat]).refusal(road(LINE[4]))).toBe('notConnected');
    expect(atSea([{ ...seat, roads: [LINE[4]] }]).each('routeLength')[0]).toBe(4);
  });

  test('a knight closes the line that leads to it, until it leaves', () => {
    const match = atSea([fleet(3, { knights: [ready(Z[3])] })]);
    expect([movable(match), match.refusal(moveShip(LINE[2], spur(Z[1])))]).toEqual([[], 'shipNotOpen']);
    expect(movable(match.play(moveKnight(Z[3], Z[1])))).toEqual([LINE[2]]);
  });

  test("a rival's knight stops new ships and cuts the route, but opens no closed line", () => {
    const match = atSea([fleet(4, { settlements: [Z[0], Z[4]] }), { knights: [idle(Z[2])] }]);
    expect([match.refusal(ship(spur(Z[2]))), match.each('routeLength')[0], movable(match)]).toEqual([
      'notConnected',
      2,
      [],
    ]);
  });

  test('the barbarians count every island, and knights at sea', () => {
    const match = atSea([{ cities: [Z[0], Z[5]], knights: [ready(Z[2], 2)] }], SHIP_IS_NEAR).play(dice(1, 1, 'ship'));
    expect(match.entries('barbariansAttacked')).toMatchObject([{ strength: 2, defense: 2 }]);
  });
});

describe('the pirate', () => {
  const victim = { ships: [LINE[8]], settlements: [Z[6]], hand: { coin: 1 } };
  const figures = { robber: '-3,0', pirate: '-1,0' };

  test.each([
    ['at sea', Z[3]],
    ['on the coast', Z[4]],
  ])('is chased by a knight %s, and robs a ship', (_where, at) => {
    const match = atSea([{ knights: [ready(at)] }, victim], { ...AFTER_AN_ATTACK, ...figures }).play(chase(at));
    expect(match.refusal(moveRobber('0,0'))).toBe('otherDecision');
    expect(
      match.game
        .clone()
        .play(movePirate('1,-1'))
        .map(({ type }) => type),
    ).toEqual(['pirateMoved']);
    expect(match.play(movePirate('2,0'), steal(1)).each('hand')[0]).toEqual({ coin: 1 });
  });

  test('or the robber is chased by a knight beside both, but not both', () => {
    const match = atSea([{ knights: [ready(Z[4])] }], { ...AFTER_AN_ATTACK, ...figures, robber: '0,0' }).play(
      chase(Z[4]),
    );
    expect([match.refusal(moveRobber('-3,0')), asked(match.play(movePirate('2,0')))[0]]).toEqual([null, 'main']);
  });

  test('stays and blocks until the first attack', () => {
    const match = atSea([fleet(2, { knights: [ready(Z[2])], hand: { lumber: 1, wool: 1 } })], {
      ...BEFORE_ROLL,
      ...figures,
    });
    expect(asked(match.play(dice(3, 4)))[0]).toBe('main');
    expect([match.refusal(chase(Z[2])), match.refusal(ship(LINE[2]))]).toEqual(['beforeFirstAttack', 'pirateBlocks']);
  });

  test('is not moved by the Bishop', () => {
    const match = atSea([{ cards: ['bishop'] }], { ...AFTER_AN_ATTACK, ...figures }).play(playCard('bishop'));
    expect([match.game.legalMoves(), match.refusal(movePirate('2,0'))]).toEqual([[moveRobber('0,0')], 'otherDecision']);
  });
});

describe('gold', () => {
  const gold = seaRealm({ '0,0': 'gold 8', '0,-1': 'desert' });

  test('gives a city two resources and no commodity, and that is production to the Aqueduct', () => {
    const match = position(gold, [{ cities: [Z[5]], improvements: { science: 3 } }], BEFORE_ROLL).play(dice(4, 4));
    expect([match.refusal(pick({ coin: 1 })), match.refusal(pass)]).toEqual(['notACandidate', 'otherDecision']);
    expect([asked(match.play(pick({ ore: 2 })))[0], match.each('hand')[0]]).toEqual(['main', { ore: 2 }]);
  });

  test('is no place for the merchant', () => {
    expect(position(gold, [{ cities: [Z[5]], cards: ['merchant'] }]).play(playCard('merchant')).choices).toEqual([
      '0,-1',
    ]);
  });
});

describe('progress cards and ships', () => {
  test('Road Building gives a road and a ship', () => {
    const match = atSea([{ settlements: [Z[4]], cards: ['roadBuilding'] }]);
    expect(match.play(playCard('roadBuilding'), ship(LINE[3]), road(LINE[4])).each('routeLength')[0]).toBe(2);
  });

  test('the Diplomat removes an open ship, even beside the pirate', () => {
    const match = atSea([{ cards: ['diplomat'] }, fleet(3)], { pirate: '-1,0' }).play(playCard('diplomat'));
    expect(match.choices).toEqual([LINE[2]]);
    expect(match.play(choose(LINE[2])).each('stock')[1].ship).toBe(15 - 2);
  });

  test.each([
    ['ship', 'ships', [LINE[3], spur(Z[4])]],
    ['road', 'roads', [spur(Z[4])]],
  ])("the Diplomat puts one's own %s back as such", (piece, list, places) => {
    const match = atSea([{ settlements: [Z[4]], [list]: [LINE[4]], cards: ['diplomat'] }]);
    expect(match.play(playCard('diplomat'), choose(LINE[4])).choices).toEqual(places.toSorted());
    expect(match.play(choose(spur(Z[4]))).at(spur(Z[4])).piece).toBe(piece);
  });

  test('Intrigue reaches a knight on a ship', () => {
    expect(
      atSea([fleet(2, { cards: ['intrigue'] }), { knights: [idle(Z[2])] }]).play(playCard('intrigue')).choices,
    ).toEqual([Z[2]]);
  });

  test('a discovery pays a resource, never a commodity', () => {
    const hexes = { ...LAND, '-1,0': { terrain: 'forest', number: 8, faceDown: true } };
    const board = seaRealm(hexes, { overlays: [libraryOverlay('discovery-rewards')] });
    const match = position(board, [{ cities: [Z[0]], ships: [LINE[0]], hand: { lumber: 1, wool: 1 } }]);
    expect(match.play(ship(LINE[1])).each('hand')[0]).toEqual({ lumber: 1 });
  });
});
