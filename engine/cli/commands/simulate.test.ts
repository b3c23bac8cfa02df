import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { run } from '../run.ts';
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
    expect(stdout).toMatch(
      /None finished.*“Split” stopped 2 of 2 games.*rule error +2.*stopped a game\n +house\/split +2/s,
    );
  });

  test('a board that cannot be dealt is a fault of the file, on any thread', async () => {
    const scenario = baseWith();
    scenario.layouts[0].regions.island = { terrains: { forest: 19 }, numbers: { 6: 19 } };
    const result = await hexwright('simulate', scratch.write('red.json', scenario), '--games', '2', '--workers', '2');
    expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/red\.json:\d+:\d+: .*redApart/) });
  });

  test('the text says whose results they are, in the language asked for, and an odd game can be replayed', async () => {
    const [record, csv] = [scratch.path('longest.json'), scratch.path('report.csv')];
    const call = `--games 5 --players 3 --option victoryPoints=4 --workers 1 --lang es --record-game longest`;
    const { code, stdout, stderr } = await hexwright(
      'simulate',
      'base',
      ...call.split(' '),
      '--record',
      record,
      '--csv',
      csv,
    );
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^Bots played 5 games.*Son resultados de bots.*Primer jugador +planner/s);
    const [, turns] = /La partida más larga: (\d+) turnos/.exec(stdout);
    expect(await jsonOf('replay', record)).toMatchObject({ over: true, turns: Number(turns) });
    expect(readFileSync(csv, 'utf8')).toContain('base,games,,,5,');
  });

  test('a comparison and a sweep play each version on the same seeds', async () => {
    const table = '--games 30 --players 3 --workers 1';
    const compared = await simulate(
      'base',
      `${table} --option victoryPoints=3 --compare base --compare-option victoryPoints=5`,
    );
    const swept = await simulate('base', `${table} --sweep victoryPoints=3..5`);
    expect(swept.values).toEqual([3, 4, 5]);
    expect(compared.reports).toEqual([swept.reports[0], swept.reports[2]]);
    expect(compared.differences).toContainEqual(expect.objectContaining({ measure: 'turns', clear: true }));
    expect(swept.sentences[0]).toMatch(/shortest with “Points to win” at 3 .* longest at 5/);
  });

  test('Ctrl-C prints the games that are counted, after a progress bar on standard error', async () => {
    const printed = { stdout: '', stderr: '' };
    const listeners = process.listeners('SIGINT');
    const stderr = {
      isTTY: true,
      write(text) {
        printed.stderr += text;
        process.listeners('SIGINT').find((listener) => !listeners.includes(listener))?.();
      },
    };
    const stdout = { write: (text) => (printed.stdout += text) };
    const code = await run('simulate base --games 100000 --workers 1 --json'.split(' '), { stdout, stderr });
    expect([code, JSON.parse(printed.stdout).games]).toEqual([130, 1]);
    expect(printed.stderr).toMatch(/░ 1 of 100000 games.*Stopped after 1 of 100000 games/s);
    expect(process.listeners('SIGINT')).toEqual(listeners);
  });

  test('neither version is overwritten', async () => {
    const path = scratch.write('second.json', baseWith());
    const result = await hexwright('simulate', 'base', '--compare', path, '--csv', path);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('the scenario itself') });
  });

  test.each([
    ['--sweep victoryPoints=16..10', '2 to 20 values'],
    ['--sweep victoryPoints=1..999999999999', '2 to 20 values'],
    ['--sweep handLimit', 'Give the values'],
    ['--sweep victoryPoint=3,4', 'victoryPoints'],
    ['--sweep victoryPoints=ten,eleven', 'whole number'],
    ['--compare treasure-islands --players 6', 'In the second version: This scenario has no board for 6'],
    ['--sweep victoryPoints --compare base', 'cannot be used with'],
    ['--compare base --record game.json', 'cannot be used with'],
    ['--compare bsae', 'Did you mean "base"'],
    ['--record game.json --record-game oddest', 'longest'],
    ['--record game.json --record-game 100', 'from 0 to 99'],
    ['--csv no/such/folder.csv', 'no such file or folder'],
  ])('%s is refused before any game', async (call, cause) => {
    const result = await hexwright('simulate', 'base', ...call.split(' '));
    expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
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

  test('changes by hand are made again, and one that cannot be is found in the file', async () => {
    const { record } = await recorded();
    const changes = [
      { type: 'turn', seat: 2, phase: 'main' },
      { type: 'place', seat: 2, piece: 'city', at: '0,0,N' },
      { type: 'army', seat: 2, count: 3 },
      { type: 'cards', seat: 2, card: 'victoryPoint', count: 1 },
    ].map((change) => ({ change }));
    const replayOf = (...moves) => ['replay', scratch.write('by-hand.json', { ...record, moves })];
    expect(await jsonOf(...replayOf(...changes, { seat: 2, move: { type: 'endTurn' } }))).toMatchObject({
      winner: 2,
      points: [0, 0, 5, 0, 0, 0],
    });
    expect(await hexwright(...replayOf(changes[1]))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/by-hand\.json:\d+:\d+: error: .*Move 1 of the record is refused/),
    });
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
