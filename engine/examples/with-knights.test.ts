import { describe, expect, test } from 'vitest';
import { describeDeal } from '../game/dealt.ts';
import { deal } from '../game/game.ts';
import { compile } from '../setup/compile.ts';
import { bundled } from '../testing/scenarios.ts';

const KNIGHTS = ['cities-and-knights'];

/** The manual's targets with the expansion, for 3 and for 4 players, and the starting buildings in order. */
const SCENARIOS = [
  { id: 'base', targets: [13, 13], buildings: ['settlement', 'city'] },
  { id: 'treasure-islands', targets: [17, 16], buildings: ['settlement', 'city'] },
  { id: 'into-the-unknown', targets: [14, 14], buildings: ['settlement', 'city', 'settlement'] },
  { id: 'greater-catan', targets: [20, 20], buildings: ['settlement', 'city'] },
];

describe.each(SCENARIOS)('$id with Cities & Knights', ({ id, targets, buildings }) => {
  const scenario = bundled(id);

  test.each([3, 4])('deals the same board for %i players, with its own target', (players) => {
    const plain = describeDeal(deal(compile(scenario, { players }), 5));
    const knightly = describeDeal(deal(compile(scenario, { players, with: KNIGHTS }), 5));
    expect(knightly).toEqual({ ...plain, victoryPoints: targets[players - 3] });
  });

  test('starts each player with a city in the second round', () => {
    const game = deal(compile(scenario, { players: 3, with: KNIGHTS }), 5);
    const built = [];
    while (game.view('public').turnNumber === 0)
      built.push(...game.play(game.legalMoves()[0]).filter(({ type }) => type === 'built'));
    const own = built.filter(({ seat, piece }) => seat === 0 && piece !== 'road' && piece !== 'ship');
    expect(own.map(({ piece }) => piece)).toEqual(buildings);
  });
});

test('the Desert Dragons refuse the expansion, and say why', () => {
  expect(() => compile(bundled('desert-dragons'), { with: KNIGHTS })).toThrow(/cannot be played with .*Knight cards/);
});

test.each(['great-canal', 'enchanted-land'])('%s always has the expansion', (id) => {
  expect(compile(bundled(id)).expansions).toEqual(['seafarers', 'cities-and-knights']);
});
