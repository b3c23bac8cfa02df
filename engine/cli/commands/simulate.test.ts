import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { baseWith, hexwright, jsonOf, useScratch } from '../testing/call.ts';

const scratch = useScratch();
const simulate = (scenario, options) => jsonOf('simulate', scenario, ...options.split(' '));

describe('simulate', () => {
  test('any number of workers gives the same report', async () => {
    const options = '--games 7 --players 3 --bots planner,random,random --seed x --option victoryPoints=5 --workers';
    const [alone, shared] = [
      await simulate('treasure-islands', `${options} 1`),
      await simulate('treasure-islands', `${options} 2`),
    ];
    expect(shared).toEqual({ ...alone, seconds: expect.any(Number) });
    expect(alone).toMatchObject({ games: 7, finished: 7 });
    expect(alone.wins).toHaveLength(3);
    expect(alone.wins.reduce((a, b) => a + b)).toBe(7);
    expect(Object.keys(alone.rules)).toContain('treasures/find');
  });

  test('unfinished games are told apart', async () => {
    expect(await simulate('base', '--games 2 --max-turns 3 --workers 1')).toMatchObject({
      finished: 0,
      unfinished: { turnLimit: 2, ruleError: 0 },
    });
    const rules = [{ id: 'split', when: 'rolled', do: [{ pick: '1 / (roll - roll)' }] }];
    const path = scratch.write('zero.json', baseWith({ overlays: [{ id: 'house', title: 'House', rules }] }));
    const { code, stdout } = await hexwright('simulate', path, '--games', '2', '--workers', '1');
    expect(code).toBe(0);
    expect(stdout).toMatch(/None finished.*rule error +2.*stopped a game\n +house\/split +2/s);
  });

  test('a board that cannot be dealt is a fault of the file, on any thread', async () => {
    const scenario = baseWith();
    scenario.layouts[0].regions.island = { terrains: { forest: 19 }, numbers: { 6: 19 } };
    const result = await hexwright('simulate', scratch.write('red.json', scenario), '--games', '2', '--workers', '2');
    expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/red\.json:\d+:\d+: .*redApart/) });
  });
});

describe('replay', () => {
  async function recorded() {
    const path = scratch.path('game.json');
    const report = await jsonOf('simulate', 'base', '--games', '1', '--option', 'victoryPoints=5', '--record', path);
    return { report, path, record: JSON.parse(readFileSync(path, 'utf8')) };
  }

  test('a recorded game ends as it did', async () => {
    const { report, path } = await recorded();
    const winner = report.wins.indexOf(1);
    const replayed = await jsonOf('replay', path);
    expect(replayed).toMatchObject({
      scenario: 'base',
      over: true,
      winner,
      moves: report.moves,
      turns: report.meanTurns,
    });
    expect(replayed.points[winner]).toBeGreaterThanOrEqual(5);
    expect((await hexwright('replay', path)).stdout).toContain(`Seat ${winner} won.`);
  });

  test('a record that stops early is a game in progress', async () => {
    const { record } = await recorded();
    const path = scratch.write('short.json', { ...record, moves: record.moves.slice(0, 3) });
    expect(await jsonOf('replay', path)).toMatchObject({ moves: 3, over: false, winner: null });
  });

  test('a refused move is found in the file', async () => {
    const { record } = await recorded();
    const moves = [record.moves[0], { seat: 0, move: { type: 'buyCard' } }].map((move) => JSON.stringify(move));
    const text = JSON.stringify({ ...record, moves: [] }).replace('"moves":[]', `"moves":[\n${moves.join(',\n')}]`);
    const result = await hexwright('replay', scratch.write('illegal.json', text));
    expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('illegal.json:3:1: error:') });
  });

  test('a table that the scenario does not seat, or another kind of file, is a fault', async () => {
    const { record } = await recorded();
    expect(await hexwright('replay', scratch.write('eight.json', { ...record, players: 8 }))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no board for 8 players'),
    });
    expect(await hexwright('replay', 'public/scenarios/base.json')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('not the record of a game'),
    });
  });
});
