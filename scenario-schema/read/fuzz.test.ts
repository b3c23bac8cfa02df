/** The readers besides that of scenarios: any damage gives sentences, never an exception. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenarioWith } from '../testing/scenarios.ts';
import { decodeFile } from './decode.ts';
import { childrenOf, valueAt } from './json-value.ts';
import { checkOverlayFile } from './overlay-file.ts';
import { inStandardSpelling } from './parse-authored.ts';
import { readOverlay } from './read-overlay.ts';
import { readRecord } from './read-record.ts';
import { readScenario } from './read-scenario.ts';

const LIBRARY_FILE = JSON.parse(readFileSync('public/overlays/lake.json', 'utf8'));
const { demo: _demo, examples: _examples, ...OVERLAY } = LIBRARY_FILE;
const RECORD = {
  record: 1,
  engine: '1',
  scenario: scenarioWith(),
  players: 3,
  with: [],
  options: {},
  seed: '1',
  moves: [{ seat: 0, move: { type: 'roll' } }],
};

const pathsIn = (value, path) => [path, ...[...childrenOf(value)].flatMap(([k, v]) => pathsIn(v, [...path, k]))];
const JUNK = [undefined, null, true, -1, 0.5, 1e9, '', '8', 'WOOD', 'constructor', [], [null], {}, { a: 1 }];

/** The text of a value with one part replaced, or with a few characters changed. */
function damaged(value) {
  const text = JSON.stringify(value);
  const paths = pathsIn(value, []).slice(1);
  const inValue = fc.tuple(fc.constantFrom(...paths), fc.constantFrom(...JUNK)).map(([path, junk]) => {
    const copy = structuredClone(value);
    valueAt(copy, path.slice(0, -1))[path.at(-1)] = junk;
    return JSON.stringify(copy);
  });
  const inText = fc
    .tuple(fc.nat(text.length), fc.nat(3), fc.constantFrom('', '"', ',', ':', '{', '}', '[', ']', '\\', 'X'))
    .map(([at, length, typed]) => text.slice(0, at) + typed + text.slice(at + length));
  return fc.oneof(inValue, inText);
}

function expectSentences(problems) {
  for (const { message, line, column } of problems) {
    expect(message).toMatch(/[.?]$/);
    expect(message).not.toMatch(/undefined|\[object|NaN/);
    expect(Math.min(line, column)).toBeGreaterThan(0);
  }
}

test.each([
  ['a record', RECORD, (text) => readRecord(text).problems],
  ['an overlay', OVERLAY, (text) => checkOverlayFile(text, () => [])],
  ['a list of overlays', [OVERLAY], (text) => checkOverlayFile(text, () => [])],
  ['a file of the library', LIBRARY_FILE, (text) => readOverlay(text, () => [])?.problems],
])('%s', (_, value, problemsOf) => {
  expect(problemsOf(JSON.stringify(value))).toEqual([]);
  const read = (text) => expectSentences(problemsOf(text) ?? []);
  fc.assert(fc.property(damaged(value), read), { seed: 1, numRuns: 150 });
});

test('putting the spellings right never changes what is read', () => {
  const same = (text) => {
    expect(readScenario(inStandardSpelling(text)).shaped).toEqual(readScenario(text).shaped);
  };
  fc.assert(fc.property(damaged(scenarioWith({ overlays: [OVERLAY] })), same), { seed: 1, numRuns: 150 });
});

test('any bytes', () => {
  const starts = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf], [0x7b], [0x7b, 0]);
  const read = (start, rest) => {
    const { scenario, problems } = readScenario(decodeFile(Uint8Array.from([...start, ...rest])));
    expect([scenario, problems.length > 0]).toEqual([undefined, true]);
    expectSentences(problems);
  };
  fc.assert(fc.property(starts, fc.uint8Array({ maxLength: 40 }), read), { seed: 1, numRuns: 300 });
});
