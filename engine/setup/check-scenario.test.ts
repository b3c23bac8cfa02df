import { describe, expect, test } from 'vitest';
import { tableOf } from '../../scenario-schema/testing/scenarios.ts';
import { dealt } from '../testing/match.ts';
import { hexagon, houseRules, island, scenarioOf } from '../testing/scenarios.ts';
import { checkScenario } from './check-scenario.ts';

const GOLD = { '0,0': 'gold 8' };
const check = (scenario) => checkScenario(JSON.stringify(scenario));
const problemsOf = (scenario) => check(scenario).problems;

describe('room to found is judged before a game', () => {
  test('a starting area without land makes the scenario unplayable', () => {
    const scenario = island(
      { '0,0': { terrain: 'sea', tags: ['main'] } },
      { settings: { founding: { areas: ['main'] } } },
    );
    expect(check(scenario).scenario).toBeUndefined();
    expect(problemsOf(scenario)).toMatchObject([
      {
        code: 'noRoomToFound',
        severity: 'error',
        message: expect.stringMatching(/none on the face-up land of "main"/),
      },
    ]);
  });

  test('one hex has room for three settlements, not for four', () => {
    const forPlayers = (players) =>
      scenarioOf({ '0,0': 'gold 8' }, { layout: { players: [players] }, settings: { founding: { rounds: [{}] } } });
    expect(problemsOf(forPlayers(3))).toEqual([]);
    expect(problemsOf(forPlayers(4))).toMatchObject([
      { code: 'noRoomToFound', values: { players: 4, needed: 4, found: 3 } },
    ]);
    expect(dealt(scenarioOf({ '0,0': 'sea' })).game.outcome).toEqual({ kind: 'noRoomToFound', seat: 0 });
  });

  test('each player must own the starting pieces', () => {
    expect(problemsOf(island(GOLD, { settings: { pieces: { settlement: 1 } } }))).toMatchObject([
      { code: 'foundingNeedsPieces', path: '/settings/pieces/settlement' },
    ]);
  });
});

test('a fault that shows with only one number of players is found', () => {
  expect(problemsOf(island(GOLD, { settings: { victoryPoints: '3 / (players - 5) + 10' } }))).toMatchObject([
    { code: 'valueFault', path: '/settings/victoryPoints', values: { players: 5 } },
  ]);
});

test('a layout cannot place more tokens than there are', () => {
  const overlays = [houseRules([], { tokens: { coin: { faces: { gold: { count: 1 } } } } })];
  expect(problemsOf(island({}, { overlays, layout: { tokens: { '0,0': ['coin', 'coin'] } } }))).toMatchObject([
    { code: 'tokensRunOut', path: '/layouts/0/tokens/0,0/1' },
  ]);
});

test('a short file that asks for huge tables is refused', () => {
  const counters = tableOf(2000, (index) => [`counter${index}`, { of: 'edge', perSeat: true }]);
  const regions = tableOf(90, (index) => [
    `region${index}`,
    { terrains: { sea: 2500, desert: 2500 }, numbers: { 2: 2500, 3: 2500, 4: 2500 } },
  ]);
  for (const fields of [{ overlays: [houseRules([], { counters })] }, { layout: { regions } }]) {
    const { scenario, problems } = check(scenarioOf(hexagon(3, 'desert'), fields));
    expect([scenario, problems.filter(({ severity }) => severity === 'error')]).toMatchObject([
      undefined,
      [{ code: 'tablesTooLarge' }],
    ]);
  }
});
