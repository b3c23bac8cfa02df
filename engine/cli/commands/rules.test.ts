import { expect, test } from 'vitest';
import { STANDARD_BOOKS } from '../../rulebook/standard/ids.ts';
import { baseWith, hexwright, useScratch } from '../testing/call.ts';

const scratch = useScratch();

test('writes the rules of the table that the call describes', async () => {
  const { code, stdout } = await hexwright('rules', 'treasure-islands', '--players', '3');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^# The Treasure Islands\n/);
  expect(stdout).toContain('15 points win with 3 players.');
  expect(stdout).toMatch(/\| Sea \| A2, A3, /);
  expect(stdout).toContain('> **Example: ');
  const other = await hexwright(
    'rules',
    'treasure-islands',
    '--option',
    'victoryPoints=12',
    '--with',
    'cities-and-knights',
  );
  expect(other.stdout).toContain('12 points win with 4 players.');
  expect(other.stdout).toContain('<a id="barbarians"></a>');
});

test('writes in another language, and flags what the author did not translate', async () => {
  const path = scratch.write('mine.json', baseWith({ title: 'Mine', summary: { en: 'An island.' } }));
  const { stdout } = await hexwright('rules', path, '--lang', 'es-MX');
  expect(stdout).toContain('An island. *\\[Sin traducir\\]*');
  expect((await hexwright('rules', 'base', '--lang', 'ko', '--aid')).stdout).toContain('승점이 10점 이상이면');
});

test.each(STANDARD_BOOKS)('writes the standard book %s', async (id) => {
  const { code, stdout } = await hexwright('rules', id);
  expect([code, /^## <a id=/m.test(stdout)]).toEqual([0, true]);
});

test.each([
  [['base', '--lang', 'fr'], 'en, es, ko'],
  [['base', '--players', '8'], '3, 4, 5, 6'],
  [['base', '--option', 'victoryPoints=many'], 'victoryPoints'],
  [['seafarers', '--players', '3'], 'takes no --players'],
  [['seafarers', '--html'], 'takes no --html'],
  [['base', '--html', '--aid'], 'cannot be used with'],
  [['seafarer'], 'Did you mean "seafarers"?'],
])('%j is a wrong call', async (args, said) => {
  const { code, stdout, stderr } = await hexwright('rules', ...args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(said);
});

test('writes one HTML file for the table', async () => {
  const { code, stdout } = await hexwright('rules', 'treasure-islands', '--players', '3', '--html');
  expect([code, stdout.slice(0, 15)]).toEqual([0, '<!doctype html>']);
  expect(stdout).toContain('15 points win with 3 players.');
});
