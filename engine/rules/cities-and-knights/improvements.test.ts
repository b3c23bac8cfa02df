import { describe, expect, test } from 'vitest';
import { ask } from '../../overlay/testing/probe.ts';
import {
  AFTER_AN_ATTACK,
  asked,
  BEFORE_ROLL,
  eachKnightly,
  NORTH,
  onBareLand,
  SHIP_IS_NEAR,
  SOUTH,
} from '../../testing/knightly.ts';
import { bankTrade, choose, dice, endTurn, improve, moveRobber, pass, steal, wall } from '../../testing/moves.ts';
import { Z } from '../../testing/places.ts';

const levels = (match) => eachKnightly(match, 'improvements');
const trader = (level, cities, more = {}) => ({ cities, improvements: { trade: level }, ...more });
const holder = (level) => trader(level, [SOUTH[0]], { metropolises: { trade: SOUTH[0] } });
const CLOTH = { hand: { cloth: 9 } };

describe('a city improvement', () => {
  test.each([
    ['science', 'paper'],
    ['trade', 'cloth'],
    ['politics', 'coin'],
  ])('in %s costs as much %s as its level, any number in a turn, and scores nothing', (track, commodity) => {
    const match = onBareLand([{ cities: [Z[0]], hand: { [commodity]: 9 } }]);
    const left = [1, 2, 3].map(() => match.play(improve(track)).each('hand')[0][commodity]);
    expect([left, levels(match)[0][track], match.each('points')[0]]).toEqual([[8, 6, 3], 3, 2]);
    expect([match.refusal(improve(track)), match.view.bank[commodity]]).toEqual(['cannotPay', 9]);
  });

  test('ends at the fifth level', () => {
    expect(onBareLand([{ ...holder(5), ...CLOTH }]).refusal(improve('trade'))).toBe('fullyImproved');
  });

  test('needs a city, but its levels, abilities and draws outlast the last one', () => {
    const match = onBareLand([trader(3, [Z[0]], CLOTH)], { ...SHIP_IS_NEAR, deck: ['merchant'] });
    match.play(dice(1, 1, 'ship'), choose(Z[0]));
    expect([match.refusal(improve('trade')), levels(match)[0].trade]).toEqual(['needsCity', 3]);
    match.play(bankTrade({ cloth: 2 }, { ore: 1 }), endTurn, dice(1, 1, 'trade'));
    expect(match.each('cards')[0]).toEqual(['merchant']);
  });

  test('at the third level of trade lets anyone give two alike commodities for any card, again and again', () => {
    const match = onBareLand([trader(2, [Z[0]], { hand: { cloth: 3, paper: 4, ore: 2 } }), trader(3, [Z[4]])]);
    expect(match.refusal(bankTrade({ paper: 2 }, { coin: 1 }))).toBe('wrongRate');
    match.play(improve('trade'), bankTrade({ paper: 2 }, { coin: 1 }), bankTrade({ paper: 2 }, { wool: 1 }));
    expect(match.each('hand')[0]).toEqual({ coin: 1, wool: 1, ore: 2 });
    expect(match.refusal(bankTrade({ ore: 2 }, { paper: 1 }))).toBe('wrongRate');
    expect(match.refusal(bankTrade({ cloth: 2 }, { paper: 1 }), 1)).toBe('notYourDecision');
  });
});

describe('a metropolis', () => {
  test('goes to the first at the fourth level, on a city of their choice, for two more points', () => {
    const match = onBareLand([trader(3, NORTH.slice(0, 2), { ...CLOTH, settlements: [Z[0]] })]).play(improve('trade'));
    expect([asked(match), match.choices]).toEqual([['metropolis', 0], NORTH.slice(0, 2)]);
    expect(match.refusal(pass)).toBe('mustChoose');
    expect([match.play(choose(NORTH[1])).at(NORTH[1]).metropolis, match.each('points')[0]]).toEqual(['trade', 7]);
  });

  test('stays with its holder when another reaches the fourth level, and goes to the first at the fifth', () => {
    const match = onBareLand([trader(3, [Z[0]], CLOTH), holder(4)]).play(improve('trade'));
    expect([asked(match), match.each('points')]).toEqual([
      ['main', 0],
      [2, 4, 0],
    ]);
    expect(match.play(improve('trade'), choose(Z[0])).each('points')).toEqual([4, 2, 0]);
    expect(match.at(SOUTH[0])).toEqual({ piece: 'city', seat: 1 });
    expect(match.entries('metropolisBuilt')).toMatchObject([{ seat: 0, track: 'trade', from: 1 }]);
  });

  test('is safe at the fifth level', () => {
    const match = onBareLand([trader(4, [Z[0]], CLOTH), holder(5)]).play(improve('trade'));
    expect([asked(match)[0], match.each('points')]).toEqual(['main', [2, 4, 0]]);
  });

  test('may be joined by another on a different city, and never moves', () => {
    const seat = { ...holder(4), ...CLOTH, cities: SOUTH.slice(0, 2), improvements: { trade: 4, science: 3 } };
    const match = onBareLand([{ ...seat, hand: { cloth: 5, paper: 4 } }]);
    expect(asked(match.play(improve('trade')))).toEqual(['main', 0]);
    expect(match.play(improve('science')).choices).toEqual([SOUTH[1]]);
    expect(match.play(choose(SOUTH[1])).each('points')[0]).toBe(8);
  });

  test.each([3, 4])('needs a free city after level %i, even if none would be won; but not of its holder', (science) => {
    const seat = { ...holder(4), improvements: { trade: 4, science }, hand: { cloth: 5, paper: 5 } };
    const rival = { cities: [Z[0]], improvements: { science: 5 }, metropolises: { science: Z[0] } };
    const match = onBareLand([seat, rival]);
    expect([match.refusal(improve('science')), match.refusal(improve('trade'))]).toEqual(['needsFreeCity', null]);
  });

  test('does not keep the robber off', () => {
    const seats = [{}, { cities: [Z[5]], metropolises: { trade: Z[5] }, walls: [Z[5]], hand: { ore: 1 } }];
    const match = onBareLand(seats, { ...BEFORE_ROLL, ...AFTER_AN_ATTACK });
    expect(match.play(dice(3, 4), moveRobber('0,0'), steal(1)).each('hand')[0]).toEqual({ ore: 1 });
  });
});

describe('a city wall', () => {
  test("costs two brick, scores nothing, and goes under one's own city or metropolis", () => {
    const seat = { ...holder(4), cities: SOUTH.slice(0, 2), settlements: [Z[0]], hand: { brick: 5 } };
    const match = onBareLand([seat, { cities: [Z[4]] }]);
    expect([match.refusal(wall(Z[0])), match.refusal(wall(Z[4]))]).toEqual(['needsCity', 'needsCity']);
    match.play(wall(SOUTH[0]), wall(SOUTH[1]));
    expect([match.each('hand')[0], match.each('points')[0], match.at(SOUTH[0]).wall]).toEqual([{ brick: 1 }, 7, true]);
  });

  test('is one to a city, and three to a player', () => {
    const match = onBareLand([{ cities: NORTH, hand: { brick: 8 } }]).play(wall(NORTH[0]));
    expect(match.refusal(wall(NORTH[0]))).toBe('occupied');
    expect(match.play(wall(NORTH[1]), wall(NORTH[2])).refusal(wall(NORTH[3]))).toBe('noPieceLeft');
  });

  test.each([
    [0, 7, 4],
    [1, 9, 5],
    [2, 11, 6],
    [3, 13, 7],
  ])('times %i makes %i cards safe on a 7, and one more loses %i', (count, safe, lost) => {
    const seat = (cities, ore) => ({ cities, walls: cities.slice(0, count), hand: { ore: ore - 5, wool: 5 } });
    const match = onBareLand([seat(NORTH, safe), seat(SOUTH, safe + 1)], BEFORE_ROLL).play(dice(3, 4));
    expect(match.decision).toEqual({ kind: 'discard', seats: [1], left: lost });
  });

  test.each([
    ['its own city', NORTH[0], 7, 3],
    ['another city', NORTH[1], 9, 2],
  ])('belongs to its city: when %s is pillaged (%s), %i cards are safe', (_which, lost, safe, inStock) => {
    const match = onBareLand([{ cities: NORTH.slice(0, 2), walls: [NORTH[0]] }], SHIP_IS_NEAR);
    match.play(dice(1, 1, 'ship'), choose(lost));
    expect(match.at(lost)).toEqual({ piece: 'settlement', seat: 0 });
    expect([ask(match, 'seat(0).handLimit'), ask(match, "seat(0).stock('wall')")]).toEqual([safe, inStock]);
  });
});
