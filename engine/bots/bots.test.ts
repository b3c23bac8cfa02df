import { describe, expect, it } from 'vitest';
import { Random } from '../board/random.ts';
import { listMoves } from '../core/flow.ts';
import { IntList } from '../core/moves.ts';
import { Table } from '../core/table.ts';
import { deal } from '../game/game.ts';
import { snapshotOf } from '../game/snapshot.ts';
import { viewOf } from '../game/view.ts';
import { playGames, reportOf } from '../playtest/playtest.ts';
import { compile } from '../setup/compile.ts';
import { bundled, houseRules } from '../testing/scenarios.ts';
import { chooseMove } from './bot.ts';
import { createBot } from './bots.ts';
import { imagine } from './imagine.ts';

function playtest(scenario, players, bots, games, maxTurns) {
  const ruleset = compile(scenario, { players });
  return reportOf(ruleset, playGames(ruleset, { bots, seed: 'bots', maxTurns }, 0, games));
}

/** Calls `visit` with the table and its decider before every move of one planner game. */
function eachDecision(id, visit) {
  const ruleset = compile(bundled(id), { players: 4 });
  const game = deal(ruleset, 'watched');
  const bots = [0, 1, 2, 3].map((seat) => createBot('planner', seat));
  while (!game.over) {
    game.inspect((table) => visit(table, game.decider));
    game.playBot(bots[game.decider]);
  }
}

function imagined(table, seat, seed) {
  const copy = new Table(table.rules);
  imagine(table, seat, new Random().seed(seed, 'test'), copy);
  return copy;
}

describe('the random bot', () => {
  it('takes 290 to 360 turns a game with four seats on the base island, as in other engines', () => {
    const { meanTurns, finished } = playtest(bundled('base'), 4, ['random'], 500, 1000);
    expect(finished).toBeGreaterThan(490);
    expect(meanTurns).toBeGreaterThanOrEqual(290);
    expect(meanTurns).toBeLessThanOrEqual(360);
  });

  it('picks each legal move equally often', () => {
    const moves = new IntList();
    const bot = createBot('random', 1);
    const counts = new Map();
    deal(compile(bundled('base'), { players: 4 }), 0).inspect((table) => {
      listMoves(table, 0, moves);
      for (let draw = 0; draw < 54_000; draw++) {
        const move = bot.choose(table, 0, moves);
        counts.set(move, (counts.get(move) ?? 0) + 1);
      }
    });
    expect(counts.size).toBe(54);
    // Five standard deviations round the 1,000 that are expected.
    expect(Math.min(...counts.values())).toBeGreaterThan(840);
    expect(Math.max(...counts.values())).toBeLessThan(1160);
  });
});

describe('an imagined game', () => {
  it('looks the same to its seat, and differs in what is hidden', () => {
    let differing = 0;
    eachDecision('treasure-islands', (table, seat) => {
      const copy = imagined(table, seat, table.turnNumber);
      expect(viewOf(copy, seat)).toEqual(viewOf(table, seat));
      if (JSON.stringify(viewOf(copy, 'all')) !== JSON.stringify(viewOf(table, 'all'))) differing += 1;
    });
    expect(differing).toBeGreaterThan(100);
  });
});

describe('the planner', () => {
  it('chooses the same move when only hidden things differ, and changes nothing by thinking', () => {
    eachDecision('treasure-islands', (table, seat) => {
      const before = snapshotOf(table);
      const other = imagined(table, seat, table.turnNumber);
      expect(chooseMove(other, seat, createBot('planner', 7))).toBe(chooseMove(table, seat, createBot('planner', 7)));
      expect(snapshotOf(table)).toEqual(before);
    });
  });

  it('beats three random bots', () => {
    expect(
      playtest(bundled('base'), 4, ['random', 'planner', 'random', 'random'], 100, 400).wins[1],
    ).toBeGreaterThanOrEqual(97);
  });

  it.each([3, 4])('sails, finds treasure and finishes on the Treasure Islands with %i seats', (players) => {
    const { finished, rules } = playtest(bundled('treasure-islands'), players, ['planner'], 60, 400);
    expect(finished).toBeGreaterThanOrEqual(57);
    expect(rules['treasures/find']).toBeGreaterThanOrEqual(players === 4 ? 57 : 48);
    expect(rules['island-points/island']).toBeGreaterThanOrEqual(48);
  });

  it('takes an action that pays, saves up for one that costs, and leaves a harmful one alone', () => {
    const overlay = houseRules(
      [
        { id: 'alms', action: 'Alms', perTurn: 1, do: [{ give: { wool: 1 } }] },
        { id: 'statue', action: 'Statue', cost: { ore: 2, wool: 1 }, do: [{ add: 1, to: 'statues', of: 'seat' }] },
        { id: 'fame', adjust: 'points', to: "value + seat.counter('statues')" },
        { id: 'fire', action: 'Fire', do: [{ reduce: 'seat.buildings.first' }] },
      ],
      { counters: { statues: { of: 'seat' } } },
    );
    const { rules, finished } = playtest({ ...bundled('base'), overlays: [overlay] }, 4, ['planner'], 10, 400);
    expect(finished).toBe(10);
    expect(rules).toMatchObject({ 'house/alms': 10, 'house/statue': 10, 'house/fire': 0 });
  });

  it('stops the game in the name of a hint that cannot be worked out', () => {
    const overlay = houseRules([], { hints: [{ corners: 'corners', worth: '1 / (players - 4)' }] });
    expect(playtest({ ...bundled('base'), overlays: [overlay] }, 4, ['planner'], 1, 400).errors).toEqual({
      'house/hints': 1,
    });
  });
});
