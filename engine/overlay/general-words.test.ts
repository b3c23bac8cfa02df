import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ROOT = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');
/** So that the end of one word and the start of the next do not spell a third. */
const inWords = (text) => text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
const filesIn = (folder) =>
  readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`);

test('the engine and the format name no scenario, and nothing that belongs to one', () => {
  const ids = filesIn('public/scenarios').map((path) => JSON.parse(read(path)).id);
  const names = ids.filter((id) => id !== 'base').map((id) => id.replaceAll('-', '.?'));
  const particular = new RegExp([...names, 'dragon', 'treasure', '(?<!ri)chest', 'canal', 'volcano'].join('|'), 'i');
  const code = ['engine', 'scenario-schema']
    .flatMap(filesIn)
    .filter((path) => /\.(ts|json)$/.test(path) && !/\.test\.ts$|\/testing\//.test(path));
  expect(code).toContain('engine/overlay/effects.ts');
  expect(code.filter((path) => particular.test(inWords(read(path))))).toEqual([]);
});
