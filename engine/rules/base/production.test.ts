import { describe, expect, test } from 'vitest';
import { position } from '../../testing/match.ts';
import { bankTrade, endTurn, roll } from '../../testing/moves.ts';
import { corners } from '../../testing/places.ts';
import { houseRules, island } from '../../testing/scenarios.ts';

const C = corners('0,0');
const rolled = (hexes, seats, sum, more) => position(island(hexes), seats, { phase: 'roll', ...more }).play(roll(sum));
const FOREST = { '0,0': 'forest 5' };

test.each([
  ['forest', 'lumber'],
  ['pasture', 'wool'],
  ['fields', 'grain'],
  ['hills', 'brick'],
  ['mountains', 'ore'],
])('%s pays %s to everyone on it: one card a settlement, two a city', (terrain, resource) => {
  const seats = [{}, { settlements: [C.N, C.SE] }, { cities: [C.SW] }];
  const match = rolled({ '0,0': `${terrain} 5` }, seats, 5);
  expect(match.each('hand')).toEqual([{}, { [resource]: 2 }, { [resource]: 2 }]);
  expect(match.view.bank[resource]).toBe(15);
});

test('another number pays nothing', () => {
  expect(rolled(FOREST, [{ cities: [C.N] }], 9).each('handSize')).toEqual([0, 0, 0]);
});

test('a building on two hexes with the number collects from both', () => {
  const match = rolled({ ...FOREST, '0,-1': 'hills 5', '1,-1': 'forest 5' }, [{ cities: [C.N] }], 5);
  expect(match.each('hand')[0]).toEqual({ lumber: 4, brick: 2 });
});

test('a settlement on a forest 5, a forest 10 and a desert takes 7 lumber in the 36 rolls', () => {
  const options = { dice: 'deck', robber: false, handLimit: 99 };
  const match = position(island({ ...FOREST, '0,-1': 'forest 10' }), [{ settlements: [C.N] }], {
    phase: 'roll',
    options,
  });
  for (let turn = 0; turn < 36; turn++) match.play({ type: 'roll' }, endTurn);
  expect(match.each('hand')[0]).toEqual({ lumber: 7 });
});

test("the robber's hex pays nothing, but another with its number does", () => {
  const match = rolled({ ...FOREST, '0,-1': 'hills 5' }, [{ cities: [C.N] }], 5, { robber: '0,0' });
  expect(match.each('hand')[0]).toEqual({ brick: 2 });
});

describe('a short bank', () => {
  const lumberAfter = (left, first, second) =>
    rolled(FOREST, [first, second, { hand: { lumber: 19 - left } }], 5)
      .each('hand')
      .slice(0, 2)
      .map(({ lumber = 0 }) => lumber);

  test('pays nobody when two players claim more than it has', () => {
    expect(lumberAfter(2, { cities: [C.N] }, { settlements: [C.S] })).toEqual([0, 0]);
  });

  test('pays everyone when it has just enough', () => {
    expect(lumberAfter(3, { cities: [C.N] }, { settlements: [C.S] })).toEqual([2, 1]);
  });

  test('gives a lone claimant what is left, even one with several buildings', () => {
    expect(lumberAfter(1, {}, { cities: [C.N] })).toEqual([0, 1]);
    expect(lumberAfter(3, { cities: [C.N, C.S] }, {})).toEqual([3, 0]);
  });

  test('does not count a player whom the robber blocks as a claimant', () => {
    const seats = [{ cities: [C.N] }, { cities: ['2,0,N'] }, { hand: { lumber: 18 } }];
    expect(rolled({ ...FOREST, '2,0': 'forest 5' }, seats, 5, { robber: '2,0' }).each('handSize')).toEqual([1, 0, 18]);
  });

  test('still pays the other resources', () => {
    const seats = [{ settlements: [C.N] }, { settlements: [C.S] }, { hand: { lumber: 18 } }];
    expect(rolled({ ...FOREST, '0,-1': 'hills 5' }, seats, 5).each('hand')).toEqual([{ brick: 1 }, {}, { lumber: 18 }]);
  });

  test('is emptied, and no more, by a rule that promises billions', () => {
    const overlays = [houseRules([{ id: 'bounty', adjust: 'production', to: '1000000 * 1000' }])];
    const match = position(island(FOREST, { overlays }), [{ settlements: [C.N, C.SE, C.SW] }], { phase: 'roll' });
    expect(match.play(roll(5)).each('hand')[0]).toEqual({ lumber: 19 });
  });

  test('owes nothing later', () => {
    const match = rolled(FOREST, [{ cities: [C.N], hand: { lumber: 18 } }], 5);
    expect(
      match
        .play(bankTrade({ lumber: 4 }, { ore: 1 }))
        .passTo(0)
        .each('hand')[0],
    ).toEqual({ lumber: 15, ore: 1 });
  });

  test('may be a setting', () => {
    expect(rolled(FOREST, [{ cities: [C.N] }], 5, { options: { 'bank.lumber': 1 } }).each('hand')[0]).toEqual({
      lumber: 1,
    });
  });
});
