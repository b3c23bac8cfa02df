import { expect, test } from 'vitest';
import { position } from '../testing/match.ts';
import { island, ocean } from '../testing/scenarios.ts';
import { longestRouteOf, shipsOf, trialFor } from './readings.ts';

test('the longest route leaves out a spur and a stray road, and stops at a rival', () => {
  const roads = ['0,0,NE', '0,0,E', '0,0,SE', '-1,1,NE', '0,1,NE', '2,-2,E'];
  const open = position(island(), [{ roads }]).game;
  expect(longestRouteOf(open, 0).sort()).toEqual(['-1,1,NE', '0,0,E', '0,0,NE', '0,0,SE']);
  const cut = position(island(), [{ roads }, { settlements: ['1,-1,S'] }]).game;
  const before = cut.save();
  expect(longestRouteOf(cut, 0).filter((edge) => !['0,0,E', '0,1,NE'].includes(edge))).toEqual(['0,0,SE', '-1,1,NE']);
  expect(longestRouteOf(cut, 0)).toHaveLength(3);
  expect(longestRouteOf(cut, 2)).toEqual([]);
  expect(cut.save()).toEqual(before);
});

const coast = ocean({ '0,0': 'forest 5' });
const fleet = { settlements: ['0,0,N'], ships: ['0,0,NE', '0,0,E'] };
const verdicts = (game, seat) =>
  Object.fromEntries(shipsOf(game, seat).map(({ at, to, refusal }) => [at, refusal?.why.reason ?? to.length]));

test('ships are judged on their owner’s turn, whoever is on turn', () => {
  // The outer ship may go to either free edge at the settlement, or to the other edge at the inner ship's end.
  expect(verdicts(position(coast, [{}, fleet]).game, 1)).toEqual({ '0,0,NE': 'shipNotOpen', '0,0,E': 3 });
  expect(verdicts(position(coast, [fleet], { pirate: '1,0' }).game, 0)['0,0,E']).toBe('pirateBlocks');
});

test('a ship built this turn cannot move', () => {
  const match = position(coast, [{ ...fleet, hand: { lumber: 1, wool: 1 } }]);
  match.play({ type: 'build', piece: 'ship', at: '0,0,SE' });
  expect(verdicts(match.game, 0)['0,0,SE']).toBe('shipTooNew');
});

test('a trial asks about the place, not the price or the turn', () => {
  const { game } = position(island(), [{}, { settlements: ['0,0,N'], roads: ['0,0,NE', '0,0,E'] }], { phase: 'roll' });
  const why = (at) => trialFor(game, 1).whyRefused({ type: 'build', piece: 'settlement', at })?.reason;
  expect([why('1,-1,S'), why('0,1,N'), why('2,0,N')]).toEqual(['tooClose', undefined, 'notConnected']);
  expect(game.record().moves).toEqual([]);
});
