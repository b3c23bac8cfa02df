import { expect, test } from 'vitest';
import { position } from '../testing/match.ts';
import { act } from '../testing/moves.ts';
import { corners, sides } from '../testing/places.ts';
import { houseRules, scenarioOf } from '../testing/scenarios.ts';
import { ask } from './testing/probe.ts';

const AT = corners('0,0');
const SIDE = sides('0,0');
const EAST = sides('1,0');
const WEST = sides('-1,0');

/** Three hexes in a row, of which the middle one sinks. Its east and west sides stay coast. */
function sunk(seats, more = {}, { middle = 'forest 8', ...fields } = {}) {
  const scenario = scenarioOf(
    { '-1,0': 'fields 9', '0,0': middle, '1,0': 'hills 5' },
    {
      expansions: { seafarers: 'required' },
      overlays: [houseRules([{ id: 'sink', action: 'Sink', do: [{ sink: "hex('0,0')" }] }])],
      layout: { harbors: { [SIDE.SE]: 'ore', [WEST.W]: 'wool' } },
      ...fields,
    },
  );
  return position(scenario, seats, more).play(act('sink'));
}

test('what has no land left returns to its owner; ships and whatever is on the new coast stay', () => {
  const { view } = sunk([
    { cities: [AT.N], settlements: [AT.SE], roads: [SIDE.NE, SIDE.E] },
    { settlements: [AT.SW], ships: [SIDE.SW] },
  ]);
  expect(view.board.hexes['0,0']).toEqual({ terrain: 'sea' });
  expect(view.board.pieces).toEqual({
    [AT.SE]: { piece: 'settlement', seat: 0 },
    [SIDE.E]: { piece: 'road', seat: 0 },
    [AT.SW]: { piece: 'settlement', seat: 1 },
    [SIDE.SW]: { piece: 'ship', seat: 1 },
  });
  expect(view.seats[0]).toMatchObject({ points: 1, routeLength: 1, stock: { road: 14, settlement: 4, city: 4 } });
});

test('a harbor without land closes, even for a building that survives', () => {
  const match = sunk([{ settlements: [AT.SE] }]);
  expect(Object.values(match.view.board.harbors)).toEqual(['wool']);
  expect(ask(match, "seat(0).tradeRate('ore')")).toBe(4);
  expect(match.entries('harborRemoved')).toMatchObject([{ edge: SIDE.SE, harbor: 'ore' }]);
});

test.each([
  ['0,0', null],
  ['1,0', '1,0'],
])('the robber on %s is then on %s', (robber, after) => {
  expect(ask(sunk([], { robber }), 'game.robber')).toBe(after);
});

test.each([0, 1])('seat %i keeps the longest route when it and its equal lose a road each', (holder) => {
  const seats = [
    { roads: [SIDE.NE, EAST.NW, EAST.NE, EAST.E, EAST.SE, EAST.SW] },
    { roads: [SIDE.SW, WEST.SE, WEST.SW, WEST.W, WEST.NW, WEST.NE] },
  ];
  const match = sunk(seats, { holders: { longestRoute: holder } });
  expect([match.each('routeLength').slice(0, 2), match.view.holders.longestRoute]).toEqual([[5, 5], holder]);
});

test('a knight at sea and the merchant leave the board', () => {
  const match = sunk(
    [{ knights: [{ at: AT.N }, { at: AT.SE }], roads: [SIDE.NE, SIDE.E] }],
    { merchant: { at: '0,0', seat: 0 } },
    { expansions: { 'cities-and-knights': 'required' } },
  );
  expect(ask(match, 'knights.map(k => k.corner)')).toEqual([AT.SE]);
  expect([ask(match, 'game.merchant'), ask(match, 'seat(0).points')]).toEqual([null, 0]);
});

test('a face-down hex sinks unseen, and the sea cannot sink', () => {
  const hidden = sunk([], {}, { middle: { terrain: 'gold', number: 8, faceDown: true } });
  expect(hidden.view.board.hexes['0,0']).toEqual({ terrain: 'sea' });
  expect(sunk([], {}, { middle: 'sea' }).entries('terrainChanged')).toEqual([]);
});

test('two routes that are freed of their knights at once tie, and neither takes the award', () => {
  const match = sunk(
    [
      { ships: [WEST.NW, WEST.NE, SIDE.NW, SIDE.NE, EAST.NW, EAST.NE] },
      { ships: [WEST.SW, WEST.SE, SIDE.SW, SIDE.SE, EAST.SW, EAST.SE] },
      { knights: [{ at: AT.N }, { at: AT.S }] },
    ],
    {},
    { expansions: { seafarers: 'required', 'cities-and-knights': 'required' } },
  );
  expect([match.each('routeLength').slice(0, 2), match.view.holders.longestRoute]).toEqual([[6, 6], null]);
});

test('a terrain that nobody can build on sinks too', () => {
  const terrains = { crag: { title: 'Crag', color: '#777777', roads: false } };
  const overlays = [houseRules([{ id: 'sink', action: 'Sink', do: [{ sink: "hex('0,0')" }] }], { terrains })];
  expect(sunk([], {}, { middle: 'crag', overlays }).view.board.hexes['0,0']).toEqual({ terrain: 'sea' });
});
