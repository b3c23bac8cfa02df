import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../scenario-schema/share/fingerprint.ts';
import { bundled } from '../testing/scenarios.ts';
import { baseWith, hexwright, jsonOf, useScratch } from './testing/call.ts';

const scratch = useScratch();
const FAULTY = scratch.write('faulty.json', JSON.stringify(baseWith(), null, 2).replace('"forest"', '"forrest"'));

describe('a wrong call exits with 2, and says why on standard error', () => {
  test.each([
    ['', 'Usage'],
    ['dael base', 'deal'],
    ['deal', 'scenario'],
    ['deal bsae', 'Did you mean "base"?'],
    ['check missing.json', 'no file or bundled scenario'],
    ['check public', 'it is a folder'],
    ['replay missing.json', 'no such file'],
    ['deal base --colour', '--colour'],
    ['deal base --players many', 'whole number from 2 to 8'],
    ['deal base --players 8', 'no board for 8 players'],
    ['check base --players 8', 'no board for 8 players'],
    ['test base --players 8', 'no board for 8 players'],
    ['deal base --with knights', 'cities-and-knights'],
    ['deal base --with seafarers', 'cannot be played with "seafarers"'],
    ['deal base --option victoryPoints', 'NAME=VALUE'],
    ['deal base --option victoryPonts=12', 'Did you mean "victoryPoints"?'],
    ['deal base --option victoryPoints=0', 'from 1 to 1000'],
    ['deal base --option victoryPoints=null', 'victoryPoints'],
    ['deal base --option __proto__={}', '__proto__'],
    ['deal base --svg no/such/folder.svg', 'Cannot write'],
    ['simulate base --games 0', 'whole number from 1'],
    ['simulate base --bots clever', 'planner'],
    ['simulate base --players 3 --bots random,planner', '2 bots for 3 seats'],
    ['simulate base --record-game 1', 'needs --record'],
    ['serve --port 70000', '65535'],
  ])('hexwright %s', async (call, reason) => {
    const result = await hexwright(...call.split(' ').filter(Boolean));
    expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(reason) });
  });

  test('help is no fault', async () => {
    expect(await hexwright('--help')).toEqual({ code: 0, stdout: expect.stringContaining('simulate'), stderr: '' });
  });
});

test.each(['deal', 'test', 'simulate'])('%s exits with 1 on a faulty file', async (command) => {
  const stderr = expect.stringMatching(/faulty\.json:\d+:\d+: error: There is no terrain called "forrest"/);
  expect(await hexwright(command, FAULTY, '--json')).toEqual({ code: 1, stdout: '', stderr });
});

test.each(['deal', 'check'])('%s exits with 1 when a rule stops the set-up that is asked for', async (command) => {
  const options = { shares: { type: 'number', default: 1, min: 0 } };
  const rules = [{ id: 'share', text: 'Share out.', when: 'setUp', do: [{ pick: '2 / shares', by: 'seat(0)' }] }];
  const file = scratch.write('shares.json', baseWith({ overlays: [{ id: 'gift', title: 'Gift', options, rules }] }));
  expect((await hexwright(command, file)).code).toBe(0);
  const { code, stdout, stderr } = await hexwright(command, file, '--option', 'shares=0');
  expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(/json:\d+:\d+: error: The rule "gift\/share"/)]);
});

test('list', async () => {
  const listed = await jsonOf('list');
  expect(listed).toContainEqual({
    id: 'treasure-islands',
    title: 'The Treasure Islands',
    fingerprint: fingerprintOf(bundled('treasure-islands')),
    players: [3, 4],
    expansions: expect.objectContaining({ seafarers: 'required' }),
  });
  const { stdout } = await hexwright('list');
  for (const { id, fingerprint } of listed) expect(stdout).toMatch(new RegExp(`\n${id} .* ${fingerprint}\n`));
});

test('fingerprint', async () => {
  const fingerprint = fingerprintOf(bundled('base'));
  const reformatted = scratch.write('one-line.json', JSON.stringify(bundled('base')));
  expect(await jsonOf('fingerprint', reformatted)).toEqual({ id: 'base', fingerprint });
  expect((await hexwright('fingerprint', 'base')).stdout).toBe(`${fingerprint}\n`);
});

describe('check', () => {
  test('a sound file has no problem, however it is saved', async () => {
    const text = `\ufeff${JSON.stringify(baseWith(), null, 2).replaceAll('\n', '\r\n')}`;
    expect(await jsonOf('check', scratch.write('windows.json', Buffer.from(text, 'utf16le')))).toEqual({
      problems: [],
    });
    expect((await hexwright('check', 'base')).stdout).toBe('base: no problems\n');
  });

  test('problems are its result', async () => {
    const { code, stdout, stderr } = await hexwright('check', FAULTY, '--json');
    expect([code, stderr]).toEqual([1, '']);
    const [{ line, column, ...problem }] = JSON.parse(stdout).problems;
    expect(problem).toMatchObject({ severity: 'error', path: '/layouts/0/regions/island/terrains/forrest' });
    expect(
      readFileSync(FAULTY, 'utf8')
        .split('\n')
        [line - 1].slice(column - 1),
    ).toMatch(/^"forrest"/);
  });

  test('a warning exits with 0, and names its place as people do', async () => {
    const scenario = baseWith();
    scenario.layouts[0].harbors['0,0,E'] = 'ore';
    const { code, stdout } = await hexwright('check', scratch.write('inland.json', scenario));
    expect(code).toBe(0);
    expect(stdout).toContain('warning: E edge of C3: This harbor is inland.');
    expect(stdout).toContain('0 errors, 1 warning');
  });

  test.each([
    ['notText', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13])],
    ['emptyFile', ''],
    ['tooLarge', ' '.repeat(9_000_000)],
    ['valueOutOfRange', baseWith({ settings: { victoryPoints: 'players - 3' } })],
  ])('finds %s', async (problem, content) => {
    const { code, stdout } = await hexwright('check', scratch.write(problem, content), '--json');
    expect([code, JSON.parse(stdout).problems.map((each) => each.code)]).toEqual([1, [problem]]);
  });

  test('a file cannot steer the terminal', async () => {
    const { stdout } = await hexwright('check', scratch.write('escape.json', baseWith({ '\u001b[2J': 1 })));
    expect(stdout).toContain('[2J');
    expect(stdout).not.toContain('\u001b');
  });
});

describe('deal', () => {
  test('a seed gives one board', async () => {
    const [first, again, other] = await Promise.all(
      ['a', 'a', 'b'].map((seed) => jsonOf('deal', 'base', '--players', '4', '--seed', seed)),
    );
    expect(Object.keys(first.hexes)).toHaveLength(19);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('players, settings and options count', async () => {
    expect((await jsonOf('deal', 'treasure-islands')).victoryPoints).toBe(14);
    expect((await jsonOf('deal', 'treasure-islands', '--players', '3')).victoryPoints).toBe(15);
    const mix = { oneResource: 20, grainWoolBrick: 0, twoResources: 0, twoRoadsOrShips: 0, developmentCard: 0 };
    const options = [
      'victoryPoints=12',
      `treasures.treasureMix=${JSON.stringify(mix)}`,
      'islands=home, treasureIslands',
    ];
    const dealt = await jsonOf('deal', 'treasure-islands', ...options.flatMap((option) => ['--option', option]));
    expect(dealt.victoryPoints).toBe(12);
    expect(new Set(Object.values(dealt.tokens).flatMap((pile) => pile.map(({ face }) => face)))).toEqual(
      new Set(['oneResource']),
    );
  });

  test('prints labeled hexes, and draws them', async () => {
    const { stdout } = await hexwright('deal', 'base', '--players', '4', '--svg', scratch.path('board.svg'));
    expect(stdout.match(/^ {2}[A-E]\d /gm)).toHaveLength(19);
    expect(stdout).toMatch(/desert +robber/);
    expect(readFileSync(scratch.path('board.svg'), 'utf8')).toMatch(/<svg.*C3.*<\/svg>/s);
  });

  test('never draws over the scenario', async () => {
    const path = scratch.write('mine.json', baseWith());
    expect((await hexwright('deal', path, '--svg', path)).code).toBe(2);
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(baseWith());
  });
});

test('test counts examples, and names the step that fails', async () => {
  const examples = [
    { title: 'Holds', players: 3, steps: [{ expect: ['players == 3'] }] },
    { title: { en: 'Fails' }, players: 4, steps: [{ expect: ['players == 4'] }, { expect: ['game.over'] }] },
  ];
  const path = scratch.write('examples.json', baseWith({ examples }));
  const { code, stdout } = await hexwright('test', path, '--json');
  const failures = [{ title: 'Fails', step: 2, message: expect.stringContaining('game.over') }];
  expect([code, JSON.parse(stdout)]).toEqual([1, { passed: 1, failed: 1, failures }]);
  expect(await hexwright('test', path, '--players', '3')).toEqual({
    code: 0,
    stdout: '1 passed, 0 failed\n',
    stderr: '',
  });
});

describe('as a process', () => {
  const MAIN = ['--import', 'tsx', 'engine/cli/main.ts'];

  test('it reads standard input, and sets its exit code', () => {
    const { status, stdout } = spawnSync(process.execPath, [...MAIN, 'check', '-'], { input: '{', encoding: 'utf8' });
    expect([status, stdout]).toEqual([1, expect.stringContaining('-:1:2: error: The file ends')]);
  });

  test('a closed pipe is no fault', async () => {
    const child = spawn(process.execPath, [...MAIN, 'deal', 'base']);
    child.stdout.destroy();
    const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect([code, stderr.join('')]).toEqual([0, '']);
  });
});

test('the samples in the manual of the format deal and pass', async () => {
  const samples = readFileSync('docs/format.md', 'utf8').matchAll(/```jsonc(.*?)```/gs);
  const [scenario, example] = Array.from(samples, (match) => match[1]).filter((sample) => /^\s*\{/.test(sample));
  expect((await jsonOf('deal', scratch.write('sample.json', scenario))).victoryPoints).toBe(12);
  const path = scratch.write('sample-example.json', baseWith({ examples: [JSON.parse(example)] }));
  expect(await jsonOf('test', path)).toEqual({ passed: 1, failed: 0, failures: [] });
});

test('test picks examples by expansion, and gives them the options that they do not state', async () => {
  const { examples } = bundled('treasure-islands');
  const knightly = examples.filter((example) => example.with?.includes('cities-and-knights'));
  expect(knightly.length).toBeGreaterThan(0);
  const picked = await jsonOf('test', 'treasure-islands', '--with', 'cities-and-knights');
  expect(picked).toEqual({ passed: knightly.length, failed: 0, failures: [] });
  // Its examples count on one chit for each island.
  expect((await hexwright('test', 'treasure-islands', '--option', 'points=3')).code).toBe(1);
});
