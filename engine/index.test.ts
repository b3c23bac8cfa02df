import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as schema from '../scenario-schema/index.ts';
import * as engine from './index.ts';

test('the library exports nothing that its manual leaves out', () => {
  const manual = readFileSync('docs/library.md', 'utf8');
  const named = new Set(manual.match(/\w+/g));
  expect([...Object.keys(schema), ...Object.keys(engine)].filter((name) => !named.has(name))).toEqual([]);
});
