import { expect, test } from 'vitest';
import { replay } from '../game/record.ts';
import { compile } from '../setup/compile.ts';
import { bundled, houseRules, island, scenarioOf } from '../testing/scenarios.ts';
import { addTallies, emptyTally, playGames, recordGame, reportOf } from './playtest.ts';

const ruleset = compile(bundled('treasure-islands'), { players: 3, options: { victoryPoints: 6 } });
const PLAN = { bots: ['planner', 'random', 'random'], seed: 'playtest', maxTurns: 300 };
const reportOn = (scenario, games, maxTurns) => {
  const rules = compile(scenario, { players: 3 });
  return reportOf(rules, playGames(rules, { bots: ['random'], seed: 1, maxTurns }, 0, games));
};

test('the report is the same however the games are split, and in whatever order they are played', () => {
  const reportFrom = (...ranges) =>
    JSON.stringify(
      reportOf(
        ruleset,
        ranges.map((range) => playGames(ruleset, PLAN, ...range)).reduce(addTallies, emptyTally(ruleset, PLAN)),
      ),
    );
  const whole = reportFrom([0, 6]);
  expect(reportFrom([5, 6], [2, 5], [2, 2], [1, 2], [0, 1])).toBe(whole);
  expect(reportFrom([6, 12])).not.toBe(whole);
});

test.each([0, 1, 2])('the record of game %i is the game that was counted', (index) => {
  const record = recordGame(ruleset, PLAN, index);
  const game = replay(record);
  expect(reportOf(ruleset, playGames(ruleset, PLAN, index, index + 1))).toMatchObject({
    finished: 1,
    moves: record.moves.length,
    meanTurns: game.view('all').turnNumber,
    wins: [0, 1, 2].map((seat) => Number(seat === game.outcome.winner)),
  });
});

test('every rule is listed, with the games in which it ran, changed a value or refused a candidate', () => {
  const rules = houseRules([
    { id: 'runs', when: 'turnStarted', do: [] },
    { id: 'never', when: 'turnStarted', if: false, do: [] },
    { id: 'off', when: 'turnStarted', enabled: false, do: [] },
    { id: 'changes', adjust: 'points', to: 'value + 1' },
    { id: 'keeps', adjust: 'points', to: 'value' },
    { id: 'refuses', forbid: 'build', if: "corner == '0,0,N'" },
    { id: 'allows', forbid: 'build', if: false },
  ]);
  const counts = { runs: 4, never: 0, off: 0, changes: 4, keeps: 0, refuses: 4, allows: 0 };
  expect(reportOn(island({}, { overlays: [rules] }), 4, 5).rules).toEqual(
    Object.fromEntries(Object.entries(counts).map(([id, games]) => [`house/${id}`, games])),
  );
});

test('unfinished games are told apart, and only finished ones count for the mean', () => {
  const endingWith = (effect) =>
    island({}, { overlays: [houseRules([{ id: 'end', when: 'rolled', if: 'game.turn == 5', do: [effect] }])] });
  const none = { turnLimit: 0, ruleError: 0, noRoomToFound: 0 };
  expect(reportOn(endingWith({ endGame: 'seat' }), 2, 5)).toMatchObject({
    finished: 2,
    wins: [0, 2, 0],
    meanTurns: 5,
    unfinished: none,
  });
  expect(reportOn(endingWith({ endGame: 'seat' }), 2, 4)).toMatchObject({
    finished: 0,
    meanTurns: 0,
    unfinished: { ...none, turnLimit: 2 },
  });
  expect(reportOn(endingWith({ pick: '1 / 0' }), 2, 9)).toMatchObject({
    unfinished: { ...none, ruleError: 2 },
    errors: { 'house/end': 2 },
  });
  expect(reportOn(scenarioOf({ '0,0': 'forest 8' }), 2, 9).unfinished).toEqual({ ...none, noRoomToFound: 2 });
});
