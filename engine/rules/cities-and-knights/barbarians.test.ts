import { describe, expect, test } from 'vitest';
import {
  asked,
  BEFORE_ROLL,
  eachKnightly,
  idle,
  NORTH,
  onBareLand,
  ready,
  realm,
  SHIP_IS_NEAR,
  SOUTH,
} from '../../testing/knightly.ts';
import { position, RICH } from '../../testing/match.ts';
import { activate, choose, city, dice, endTurn, wall } from '../../testing/moves.ts';
import { Z } from '../../testing/places.ts';

const SHIP = dice(1, 1, 'ship');
const attack = (seats, more) => onBareLand(seats, { ...SHIP_IS_NEAR, ...more }).play(SHIP);
const battleOf = (match) => match.entries('barbariansAttacked').map(({ strength, defense }) => [strength, defense]);
const defenders = (match) => eachKnightly(match, 'defenderPoints');

/** Four cities and a metropolis, with one active knight of each of these strengths. */
const fiveCities = (strengths) =>
  [
    { cities: NORTH.slice(0, 2), metropolises: { trade: NORTH[0] } },
    { cities: SOUTH.slice(0, 2) },
    { cities: [SOUTH[2]] },
  ].map((seat, index) => ({ ...seat, knights: strengths[index] ? [ready(Z[index], strengths[index])] : [] }));

describe('the barbarians', () => {
  test('attack on their seventh step', () => {
    const match = onBareLand([], BEFORE_ROLL);
    for (let step = 1; step <= 6; step++) match.play(SHIP, endTurn);
    expect([battleOf(match), match.view.knightly.barbarians.position]).toEqual([[], 6]);
    expect(match.play(SHIP).view.knightly.barbarians).toMatchObject({ position: 0, attacks: 1 });
  });

  test('count cities and metropolises alike, against all active knights, even of players with no city', () => {
    const seats = [
      {
        cities: NORTH,
        metropolises: { trade: NORTH[0] },
        settlements: SOUTH,
        knights: [idle(Z[0], 3), ready(Z[1], 2)],
      },
      { knights: [ready(Z[2]), ready(Z[3], 3)] },
    ];
    expect(battleOf(attack(seats))).toEqual([[4, 6]]);
  });

  test('leave no time to activate a knight', () => {
    const match = attack([{ cities: [Z[0]], knights: [idle(Z[1])], hand: RICH }]);
    expect([asked(match), match.refusal(activate(Z[1]))]).toEqual([['pillage', 0], 'otherDecision']);
  });

  test.each([
    ['won', [3, 2, 0], []],
    ['lost', [3, 1, 0], [choose(SOUTH[2])]],
  ])('leave every knight inactive and sail home, the battle %s', (_how, strengths, answers) => {
    const match = attack(fiveCities(strengths)).play(...answers);
    expect([match.at(Z[0]).active, match.at(Z[1]).active, match.view.knightly.barbarians.position]).toEqual([
      false,
      false,
      0,
    ]);
  });
});

describe('a defense as strong as they are', () => {
  test('wins a point for the sole best defender, and costs nobody a city', () => {
    const match = attack(fiveCities([3, 2, 0]));
    expect([battleOf(match), defenders(match), match.each('points')]).toEqual([[[5, 5]], [1, 0, 0], [7, 4, 2]]);
  });

  test('rewards a defender with no city, and even when six points have been given', () => {
    expect(defenders(attack([{ cities: [Z[4]], defenderPoints: 6 }, { knights: [ready(Z[0])] }]))).toEqual([6, 1, 0]);
  });

  test('lets those who tie draw from any deck instead, in turn order, whatever their levels', () => {
    const match = attack(fiveCities([2, 1, 2]), { turn: 1, deck: ['spy', 'crane'] });
    expect([asked(match), match.choices]).toEqual([
      ['progressDeck', 2],
      ['politics', 'science', 'trade'],
    ]);
    match.play(choose('politics'), choose('science'));
    expect([match.each('cards'), defenders(match)]).toEqual([
      [['crane'], [], ['spy']],
      [0, 0, 0],
    ]);
  });

  test('rewards nobody when there are neither cities nor knights', () => {
    const match = attack([]);
    expect([asked(match), defenders(match)]).toEqual([
      ['main', 0],
      [0, 0, 0],
    ]);
  });
});

describe('a weaker defense', () => {
  test('costs each of the weakest a city of their choice', () => {
    const match = attack(fiveCities([2, 1, 1]));
    expect([battleOf(match), asked(match), match.choices]).toEqual([
      [[5, 4]],
      ['pillage', 1],
      SOUTH.slice(0, 2).sort(),
    ]);
    match.play(choose(SOUTH[1]), choose(SOUTH[2]));
    expect([match.each('points'), match.at(SOUTH[1]).piece, asked(match)[0]]).toEqual([
      [6, 3, 1],
      'settlement',
      'main',
    ]);
  });

  test('spares those with no city or only a metropolis, and falls on the weakest of the rest', () => {
    const seats = [
      { settlements: [Z[8]] },
      { cities: [SOUTH[0]], metropolises: { trade: SOUTH[0] } },
      { cities: NORTH.slice(0, 2), metropolises: { science: NORTH[0] }, knights: [ready(Z[0], 2)] },
    ];
    const match = attack(seats);
    expect([asked(match), match.choices]).toEqual([['pillage', 2], [NORTH[1]]]);
  });

  test('costs nothing when nobody is at risk', () => {
    const match = attack([{ cities: [Z[0]], metropolises: { trade: Z[0] } }]);
    expect([asked(match)[0], match.each('points')[0]]).toEqual(['main', 4]);
  });

  test('leaves a settlement to produce on the same roll', () => {
    const match = position(realm({ '0,0': 'forest 2' }), [{ cities: [Z[5]] }], SHIP_IS_NEAR);
    expect(match.play(SHIP, choose(Z[5])).each('hand')[0]).toEqual({ lumber: 1 });
  });
});

describe('a city pillaged with no settlement in stock', () => {
  const seat = { settlements: [...SOUTH, Z[0]], cities: [...NORTH.slice(1), Z[5]], hand: { ore: 6, grain: 4 } };
  const toppled = () =>
    position(realm({ '0,0': 'forest 2' }), [seat], { ...SHIP_IS_NEAR, options: { victoryPoints: 20 } }).play(
      SHIP,
      choose(Z[5]),
    );

  test('counts as a settlement in every way, and frees no piece', () => {
    const match = toppled();
    expect([match.each('points')[0], match.view.knightly.barbarians.strength]).toEqual([12, 3]);
    expect(match.each('hand')[0]).toEqual({ ...seat.hand, lumber: 1 });
    expect([match.each('stock')[0], match.refusal(wall(Z[5]))]).toMatchObject([
      { settlement: 0, city: 0 },
      'needsCity',
    ]);
  });

  test('is seen to lie on its side until it is rebuilt', () => {
    const match = toppled();
    const lying = () => Object.entries(match.view.board.pieces).filter(([, piece]) => piece.toppled);
    expect(lying()).toEqual([[Z[5], { piece: 'settlement', seat: 0, toppled: true }]]);
    match.play(city(Z[5]));
    expect(lying()).toEqual([]);
  });

  test('is rebuilt first, at the usual price, with its own piece', () => {
    const match = toppled();
    expect([match.places('city'), match.refusal(city(Z[0]))]).toEqual([[Z[5]], 'toppledFirst']);
    expect(match.play(city(Z[5])).each('hand')[0]).toEqual({ ore: 3, grain: 2, lumber: 1 });
    expect(match.each('stock')[0]).toMatchObject({ settlement: 0, city: 0 });
  });
});
