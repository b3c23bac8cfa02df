import { describe, expect, test } from 'vitest';
import { hexesAt } from '../../scenario-schema/geometry/neighbors.ts';
import { createBot } from '../bots/bots.ts';
import { seeds } from '../testing/counts.ts';
import { dealt, position } from '../testing/match.ts';
import { act, choose, endTurn } from '../testing/moves.ts';
import { bundled } from '../testing/scenarios.ts';
import { dealOf, hexesWhere, landOf, misplacedHarbors } from './testing/survey.ts';

const scenario = bundled('rising-tide');
const deal = dealOf(scenario, { players: 5 });
const [LOWLANDS, HIGHLANDS] = ['lowlands', 'highlands'].map((region) => landOf(deal, region));
const sunk = (count) => Object.fromEntries(LOWLANDS.slice(0, count).map((hex) => [hex, { terrain: 'sea' }]));
/** The last seat is on turn, with the moon. */
const atTide = (seat, more) => position(scenario, [{}, {}, {}, {}, seat], { players: 5, turn: 4, ...more });

test('a ring of 18 lowlands lies around 19 highlands, which every start must touch', () => {
  expect([LOWLANDS.length, HIGHLANDS.length, misplacedHarbors(deal, LOWLANDS)]).toEqual([18, 19, []]);
  const starts = dealt(scenario, { players: 6 }).places('settlement');
  expect(starts).toHaveLength(54);
  expect(starts.filter((corner) => !hexesAt(corner).some((hex) => HIGHLANDS.includes(hex)))).toEqual([]);
});

test.each([
  [5, 1],
  [6, 2],
])('with %i hexes sunk, a tide brings %i waves', (gone, waves) => {
  const match = atTide({}, { hexes: sunk(gone) }).play(endTurn);
  let placed = 0;
  for (; match.legal('choose').length > 0; placed++) match.play(choose(match.legal('choose')[0].choice));
  expect(placed).toBe(waves);
});

test('a dike needs a building on the hex', () => {
  const offers = (corner) =>
    atTide({ settlements: [corner], hand: { lumber: 1, brick: 1 } }, { tokens: { '2,-3': ['wave'] } }).legal('act');
  expect([offers('2,-3,S'), offers('0,0,N')]).toEqual([[act('tide/dike')], []]);
});

describe.each([5, 6])('%i planners', (players) => {
  test('finish in 50 to 120 turns on average, with lowlands sunk and nothing but ships afloat', () => {
    const turns = seeds(3).map((seed) => {
      const { game } = dealt(scenario, { players, seed });
      const bots = Array.from({ length: players }, (_, seat) => createBot('planner', seat));
      for (let moves = 0; !game.over && moves < 5000; moves++) game.playBot(bots[game.decider]);
      const { board, turnNumber } = game.view('public');
      const sea = hexesWhere(board, ({ terrain }) => terrain === 'sea');
      const isAfloat = (place) => hexesAt(place).every((hex) => sea.includes(hex) || !board.hexes[hex]);
      const onLand = Object.keys(board.pieces).filter((place) => board.pieces[place].piece !== 'ship');

      expect(game.outcome.kind).toBe('finished');
      expect(sea.length).toBeGreaterThan(0);
      expect(sea.filter((hex) => !LOWLANDS.includes(hex) || board.hexes[hex].number || hex === board.robber)).toEqual(
        [],
      );
      expect([...onLand, ...Object.keys(board.harbors)].filter(isAfloat)).toEqual([]);
      return turnNumber;
    });
    const mean = turns.reduce((sum, each) => sum + each) / turns.length;
    expect(mean).toBeGreaterThanOrEqual(50);
    expect(mean).toBeLessThanOrEqual(120);
  });
});
