import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { embeddable } from '../../../scenario-schema/format/library.ts';
import { withLibraryEmbedded } from './embed-library.ts';

const SCENARIO = `// Mine\n${readFileSync('public/scenarios/four-islands.json', 'utf8')}`;
const OVERLAY = readFileSync('public/overlays/island-points.json', 'utf8');
const embedding = (overlay, scenario = SCENARIO) =>
  withLibraryEmbedded(scenario, new Map([['island-points', overlay]]));

test('a copy that is current, or not of the library, is left alone', () => {
  expect(embedding(OVERLAY)).toBe(SCENARIO);
  expect(withLibraryEmbedded(SCENARIO, new Map())).toBe(SCENARIO);
});

test('a changed value is all that changes', () => {
  const change = (text) => text.replace('"Points per island"', '"Points for an island"');
  expect(change(SCENARIO)).not.toBe(SCENARIO);
  expect(embedding(change(OVERLAY))).toBe(change(SCENARIO));
});

test.each([
  [
    'a new key',
    '\n  "options": {',
    '\n  "needs": [\n    "other"\n  ],\n  "options": {',
    '\n      "needs": [\n        "other"\n      ],\n',
  ],
  [
    'a new option',
    '\n  "options": {',
    '\n  "options": {\n    "on": { "type": "boolean" },',
    '\n        "on": { "type": "boolean" },\n',
  ],
  ['a lost key', ',\n      "min": 1,\n      "max": 10\n', '\n', '\n          "default": 2\n        },\n'],
])('%s arrives indented, without the demonstration', (_, from, to, written) => {
  const overlay = OVERLAY.replace(from, to);
  const text = embedding(overlay);
  expect(parse(text)).toEqual({ ...parse(SCENARIO), overlays: [embeddable(parse(overlay))] });
  expect(text).toContain(written);
  expect(text.split('"overlays"')[0]).toBe(SCENARIO.split('"overlays"')[0]);
  expect(embedding(overlay, SCENARIO.replaceAll('\n', '\r\n'))).toBe(text.replaceAll('\n', '\r\n'));
});
