import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { HEAD, MAP } from '../../convert/testing/maps.ts';
import { hexwright, jsonOf, useScratch } from '../testing/call.ts';

const { path, write } = useScratch();

it('imports a map that then deals, and lists what it left out', async () => {
  const source = write('pond.GAME', `${HEAD}${MAP}num-bridges 2\n`);
  const { code, stdout } = await hexwright('convert', source, path('pond.json'));
  expect([code, stdout]).toEqual([0, expect.stringContaining('pond.GAME:20:1: warning: Bridges')]);
  expect((await jsonOf('deal', path('pond.json'))).hexes['5,2']).toEqual({ terrain: 'gold', number: 3 });
});

it('exports the table that is asked for', async () => {
  const { problems } = await jsonOf(
    'convert',
    'base',
    path('base.game'),
    '--players',
    '3',
    '--lang',
    'es',
    '--option',
    'victoryPoints=8',
  );
  expect(problems.map(({ code }) => code)).toContain('lostPlayerCounts');
  const { title } = JSON.parse(readFileSync('public/scenarios/base.json', 'utf8'));
  const lines = readFileSync(path('base.game'), 'utf8').split('\n');
  expect(lines).toEqual(expect.arrayContaining([`title ${title.es}`, 'num-players 3', 'victory-points 8']));
});

it('writes nothing for a faulty map', async () => {
  const { code, stderr } = await hexwright('convert', write('cut.game', HEAD + MAP.slice(0, 30)), path('cut.json'));
  expect([code, existsSync(path('cut.json'))]).toEqual([1, false]);
  expect(stderr).toMatch(/cut\.game:13:1: error: The map never ends/);
});

it('says so when a map converts but cannot be played', async () => {
  const source = write('hall.game', HEAD.replace('num-settlements 5', '') + MAP);
  const { code, stderr } = await hexwright('convert', source, path('hall.json'));
  expect([code, stderr]).toEqual([0, expect.stringContaining('each owns only 0')]);
});

it.each([
  ['base', 'base.txt', 'must end in'],
  ['missing.game', 'out.json', 'no such file'],
  ['one.game', 'two.game', 'Both files'],
])('takes %s to %s for a wrong call', async (source, target, message) => {
  expect(await hexwright('convert', source, path(target))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

it('knows a map that was saved as a text file', async () => {
  expect(await hexwright('convert', write('pond.txt', HEAD + MAP), path('renamed.json'))).toMatchObject({ code: 0 });
  expect(JSON.parse(readFileSync(path('renamed.json'), 'utf8')).title).toBe('Millpond');
});
