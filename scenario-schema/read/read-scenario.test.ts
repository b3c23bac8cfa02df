import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SCENARIO_JSON_SCHEMA } from '../format/json-schema.ts';
import { overlayWith, scenarioWith, TWIN_ISLES, tableOf } from '../testing/scenarios.ts';
import { childrenOf, valueAt } from './json-value.ts';
import { locateFindings } from './locate.ts';
import { readScenario } from './read-scenario.ts';
import { shapeOf } from './shape-of.ts';

const codesOf = (text) => readScenario(text).problems.map(({ code }) => code);
const markedBy = (text, { line, column, endColumn }) =>
  text.split(/\r\n?|\n/)[line - 1].slice(column - 1, endColumn - 1);
const bundled = readdirSync('public/scenarios').map((name) => readFileSync(`public/scenarios/${name}`, 'utf8'));

test('the published schema is current: run "npm run generate" if not', () => {
  const published = JSON.parse(readFileSync('public/schema/v1.json', 'utf8'));
  expect(published).toEqual(JSON.parse(JSON.stringify(SCENARIO_JSON_SCHEMA)));
});

describe('a sound file', () => {
  test('may have comments and trailing commas', () => {
    const { scenario, problems } = readScenario(TWIN_ISLES);
    expect(problems).toEqual([]);
    expect(scenario.layouts[0].hexes['2,0']).toEqual({ region: 'isles', tags: ['east-isle'] });
    expect(shapeOf(TWIN_ISLES)).toEqual(scenario);
  });

  test('every bundled scenario is one', () => {
    expect(bundled.length).toBeGreaterThan(1);
    for (const text of bundled) expect(readScenario(text).problems).toEqual([]);
  });

  test('a warning leaves it playable, and an error of meaning leaves it drawable', () => {
    expect(readScenario(TWIN_ISLES.replace('"gold": 1', '"gold": 2')).scenario).toBeDefined();
    const { scenario, shaped } = readScenario(TWIN_ISLES.replace('forest', 'forrest'));
    expect(scenario).toBeUndefined();
    expect(shaped.id).toBe('twin-isles');
    expect(readScenario(TWIN_ISLES.replace('8', '7')).shaped).toBeUndefined();
    expect(shapeOf(TWIN_ISLES.replace('8', '7'))).toBeUndefined();
  });
});

describe('where a problem is', () => {
  test.each([
    ['LF', (text) => text],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a byte order mark', (text) => `\ufeff${text}`],
  ])('line, column, pointer and place, with %s', (_, save) => {
    expect(readScenario(save(TWIN_ISLES.replace('"sea"', '"see"'))).problems).toMatchObject([
      {
        severity: 'error',
        message: 'There is no terrain called "see". Did you mean "sea"?',
        path: '/layouts/0/hexes/0,1/terrain',
        line: 12,
        column: 27,
        place: '0,1',
        layout: 0,
        label: { kind: 'hex', hex: 'B1' },
      },
    ]);
  });

  test('the word inside an expression, after escapes', () => {
    const text = TWIN_ISLES.replace('players == 3', String.raw`uses(\"seafarers\")\u0020&&\tplayrs == 3`);
    expect(readScenario(text).problems.map((problem) => markedBy(text, problem))).toEqual(['playrs']);
  });

  test('an unknown key, whose pointer is escaped', () => {
    const text = TWIN_ISLES.replace('"robber"', '"a/b~c"');
    const [problem] = readScenario(text).problems;
    expect([problem.path, markedBy(text, problem)]).toEqual(['/layouts/0/a~1b~0c', '"a/b~c"']);
  });

  test('the place that a value names', () => {
    const [problem] = readScenario(TWIN_ISLES.replace('"robber": "0,0"', '"robber": "2, 0"')).problems;
    expect(problem).toMatchObject({ code: 'startsFaceDown', place: '2,0', label: { hex: 'A2' } });
  });

  test('a finding for a value that the text lacks goes to what would hold it', () => {
    const finding = { code: 'noHexes', path: ['settings', 'bank', 'ore'], place: '0,0,N' };
    expect(locateFindings(TWIN_ISLES, [finding])).toMatchObject([
      { line: 6, column: 3, path: '/settings/bank/ore', label: { kind: 'corner', hex: 'A1', direction: 'N' } },
    ]);
  });
});

describe('faults of the text', () => {
  test.each([
    ['"twin-isles",', '"twin-isles"', 'commaMissing', 4],
    ['"id":', '"id"', 'colonMissing', 3],
    ['"twin-isles"', '', 'valueMissing', 3],
    ['"twin-isles"', '"twin-isles', 'quoteUnclosed', 3],
    ['"twin-isles"', '“twin-isles”', 'wrongQuotes', 3],
    ['"twin-isles"', "'twin-isles'", 'wrongQuotes', 3],
    ['"id"', 'id', 'bareWord', 3],
    ['Twin Isles', 'The "Twin" Isles', 'innerQuotes', 4],
    ['players == 3', 'uses("seafarers")', 'innerQuotes', 6],
    ['players == 3', 'hex("-1,0").land', 'innerQuotes', 6],
    ['"id"', '"id"\u00a0', 'oddSpace', 3],
    ['  "id"', '\u00a0"id"', 'oddSpace', 3],
    ['Twin Isles', 'C:\\Isles', 'badEscape', 4],
    ['Twin Isles', 'Twin\tIsles', 'controlCharacter', 4],
    ['"number": 8', '"number": 08', 'badNumber', 10],
    ['[3, 4]', '[3, 4}', 'strayMark', 8],
    ['fixed */', 'fixed', 'commentUnclosed', 10],
    ['"examples": []\n}', '"examples": [', 'bracketUnclosed', 22],
    ['"examples": []\n}', '"examples": []\n}}', 'textAfterEnd', 23],
    ['"2,0": {', '"0,0": {', 'duplicateKey', 11],
  ])('%s as %s is %s', (from, to, code, line) => {
    const { problems, shaped } = readScenario(TWIN_ISLES.replace(from, to));
    expect(problems.filter((problem) => problem.line <= line + 1)).toMatchObject([{ code, line }]);
    expect(shaped).toBeUndefined();
  });

  test('a missing comma hides nothing else', () => {
    const text = TWIN_ISLES.replace('"format": 1,', '"format": 1').replace('"sea"', '"see"');
    expect(codesOf(text)).toEqual(['commaMissing', 'unknownName']);
  });

  test.each([
    ['', 'emptyFile'],
    [' \n// nothing\n', 'emptyFile'],
    ['PK\u0003\u0004\0\0', 'notText'],
    ['<!doctype html>', 'notJson'],
    ['```json\n{}\n```', 'notJson'],
    ['[1, 2]', 'notScenario'],
    ['{ "name": "a-package" }', 'notScenario'],
    ['{ "id": "house", "title": "House", "rules": [] }', 'overlayAlone'],
    ['{ "record": 1, "moves": [] }', 'recordNotScenario'],
    ['{ "format": 2, "boards": [] }', 'newerFormat'],
  ])('%j is refused as %s', (text, code) => expect(codesOf(text)).toEqual([code]));

  test('keys that every object has are refused, and change no prototype', () => {
    const polluting = TWIN_ISLES.replace('"home": {},', '"home": {}, "__proto__": { "faceDown": true },');
    expect(codesOf(polluting)).toEqual(['badSpelling']);
    expect({}.faceDown).toBeUndefined();
    expect(codesOf(TWIN_ISLES.replaceAll('"home"', '"constructor"'))).toEqual(['reservedName']);
    expect(codesOf(TWIN_ISLES.replace('"east-isle"', '"valueOf"'))).toEqual(['reservedName']);
    expect(codesOf(TWIN_ISLES.replace('"home"', '"toString"'))).toEqual(['unknownRegion']);
    expect(codesOf(TWIN_ISLES.replace('"twin-isles"', '"constructor"'))).toEqual([]);
  });
});

describe('limits', () => {
  const seas = (count) => ({ hexes: tableOf(count, (i) => [`${i % 60},${Math.floor(i / 60)}`, { terrain: 'sea' }]) });
  const rules = (count) => ({ rules: Array.from({ length: count }, (_, i) => ({ id: `r${i}`, forbid: 'buyCard' })) });
  const lets = (count) => ({ rules: [{ id: 'r', forbid: 'buyCard', let: tableOf(count, (i) => [`v${i}`, 1]) }] });
  const tokens = (count) => ({ tokens: { coin: { faces: { a: { count: 5000 }, b: { count: count - 5000 } } } } });

  test.each([
    ['tooManyHexes', 2500, (count) => scenarioWith({}, seas(count))],
    ['tooFarOut', 200, (q) => scenarioWith({}, { hexes: { [`-${q},0`]: { terrain: 'sea' } } })],
    ['tooManyRules', 500, (count) => overlayWith(rules(count))],
    ['tooManyTokens', 10_000, (count) => overlayWith(tokens(count))],
    ['tooManyNames', 2500, (count) => overlayWith({ piles: tableOf(count, (i) => [`p${i}`, {}]) })],
    ['tooManyNames', 2500, (count) => overlayWith(lets(count))],
    ['outOfRange', 100, (road) => scenarioWith({ settings: { pieces: { road } } })],
  ])('%s comes just past %i', (code, limit, make) => {
    expect(codesOf(JSON.stringify(make(limit)))).toEqual([]);
    expect(codesOf(JSON.stringify(make(limit + 1)))).toEqual([code]);
  });

  test('size is counted in bytes', () => {
    expect(codesOf(JSON.stringify(scenarioWith({ notes: 'a'.repeat(2_000_000) })))).toEqual([]);
    expect(codesOf(JSON.stringify(scenarioWith({ notes: '섬'.repeat(700_000) })))).toEqual(['tooLarge']);
  });

  test('nesting stops at 64, however it is written', () => {
    expect(codesOf(`${'['.repeat(64)}${']'.repeat(64)}`)).toEqual(['notScenario']);
    expect(codesOf(`${'['.repeat(65)}${']'.repeat(65)}`)).toEqual(['tooDeep']);
    expect(codesOf('{"a":'.repeat(300_000))).toEqual(['tooDeep']);
    expect(codesOf('[},'.repeat(300_000))).toContain('tooDeep');
  });

  test('a flood is cut short, says so, and leaves room for other kinds', () => {
    const hexes = tableOf(1000, (i) => [`${i % 50},${Math.floor(i / 50)}`, { terrain: 'see' }]);
    const codes = codesOf(JSON.stringify(scenarioWith({}, { hexes, robber: '-9,-9' })));
    expect(codes.length).toBeLessThanOrEqual(200);
    expect(codes.slice(-2)).toEqual(['offBoard', 'moreProblems']);
    const effects = { rules: [{ id: 'r', when: 'rolled', do: Array(500_000).fill(1) }] };
    expect(codesOf(JSON.stringify(overlayWith(effects))).at(-1)).toBe('moreProblems');
  });
});

describe('any damage gives sentences, never an exception', () => {
  const text = bundled.toSorted((a, b) => b.length - a.length)[0];
  const pathsIn = (value, path) => [path, ...[...childrenOf(value)].flatMap(([k, v]) => pathsIn(v, [...path, k]))];
  const expectReadable = (damaged) => {
    const { scenario, problems } = readScenario(damaged);
    expect(scenario === undefined).toBe(problems.some(({ severity }) => severity === 'error'));
    for (const { message, line, column } of problems) {
      expect(message).toMatch(/[.?]$/);
      expect(message).not.toMatch(/undefined|\[object|NaN/);
      expect(Math.min(line, column)).toBeGreaterThan(0);
    }
  };

  test('to the values', () => {
    const paths = pathsIn(JSON.parse(text), []).slice(1);
    const junk = fc.constantFrom(undefined, null, true, -1, 0.5, 1e9, '', 'constructor', '0,0', [], [[]], {}, { a: 1 });
    const edits = fc.array(fc.tuple(fc.constantFrom(...paths), junk), { minLength: 1, maxLength: 3 });
    const damage = (changes) => {
      const value = JSON.parse(text);
      for (const [path, replacement] of changes) {
        const holder = valueAt(value, path.slice(0, -1));
        if (holder && typeof holder === 'object') holder[path.at(-1)] = structuredClone(replacement);
      }
      expectReadable(JSON.stringify(value));
    };
    fc.assert(fc.property(edits, damage), { seed: 1, numRuns: 200 });
  });

  test('to the characters', () => {
    const insert = fc.constantFrom('', '"', ',', ':', '{', '}', '[', ']', '\\', '/*', '\n', 'x', '-');
    const damage = (at, length, typed) =>
      expectReadable(TWIN_ISLES.slice(0, at) + typed + TWIN_ISLES.slice(at + length));
    fc.assert(fc.property(fc.nat(TWIN_ISLES.length), fc.nat(3), insert, damage), { seed: 1, numRuns: 500 });
  });
});
