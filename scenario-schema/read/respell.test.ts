import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../share/fingerprint.ts';
import { overlayWith, scenarioWith } from '../testing/scenarios.ts';
import { locateFindings } from './locate.ts';
import { checkOverlayFile } from './overlay-file.ts';
import { inStandardSpelling, parseAuthored } from './parse-authored.ts';
import { readScenario } from './read-scenario.ts';

const bundled = (folder) =>
  readdirSync(`public/${folder}`).map((name) => [name, readFileSync(`public/${folder}/${name}`, 'utf8')]);
const read = (value) => readScenario(JSON.stringify(value));
const codesOf = (value) => read(value).problems.map(({ code }) => code);
const withHex = (hex, fields) => scenarioWith(fields, { hexes: { '0,0': { number: 8, ...hex } } });

const EVERYDAY = { forest: 'Wood', hills: 'clay', pasture: 'SHEEP', fields: 'wheat', mountains: 'stone', sea: 'water' };
const KEYS = /"(format|layouts|hexes|terrain|number|overlays|rules|when|do|give|if|title|faceDown|type|en)":/g;
const asTyped = (text) =>
  text
    .replace(/"(number|count|format)": (\d+)/g, '"$1": "$2"')
    .replace(/"terrain": "(\w+)"/g, (all, name) => (EVERYDAY[name] ? `"terrain": "${EVERYDAY[name]}"` : all))
    .replace(/"(when|type)": "(\w+)"/g, (_, key, name) => `"${key}": "${name.toUpperCase()}"`)
    .replace(/"-?\d+,-?\d+,[NSEW]+":/g, (place) => place.toLowerCase())
    .replace(/"faceDown": true/g, '"faceDown": "TRUE"')
    .replace(KEYS, (key) => key.toUpperCase());

test.each([...bundled('scenarios'), ...bundled('overlays')])('%s has only standard spellings', (_, text) => {
  expect(parseAuthored(text).respellings).toEqual([]);
});

test.each(bundled('scenarios'))('%s reads the same as someone might type it', (_, text) => {
  const clean = readScenario(text).scenario;
  const { scenario, problems } = readScenario(asTyped(text));
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(scenario).toEqual(clean);
  expect(fingerprintOf(scenario)).toBe(fingerprintOf(clean));
  expect(readScenario(inStandardSpelling(asTyped(text)))).toEqual(readScenario(text));
});

test('each word is remarked on once, where it stands, and mended with all else kept', () => {
  const text = `{ "format": 1, "id": "a", "Title": "Wheat", // wheat
"layouts": [{ "players": ["3"], "hexes": {
"0,0": { "terrain": "wheat", "number": "8" }, "1,0": { "terrain": "wheat", "number": 9 } } }] }`;
  expect(readScenario(text).problems.map((each) => [each.severity, each.line, each.path, each.message])).toEqual([
    ['warning', 1, '/title', expect.stringContaining('"Title" is read as "title"')],
    ['warning', 2, '/layouts/0/players/0', expect.stringContaining('"3" is read as 3')],
    ['warning', 3, '/layouts/0/hexes/0,0/terrain', expect.stringContaining('"wheat" is read as "fields"')],
  ]);
  expect(inStandardSpelling(text)).toBe(
    text
      .replace('Title', 'title')
      .replaceAll('"wheat"', '"fields"')
      .replace(/"(\d)"/g, '$1'),
  );
});

test('a later finding is found under the key as it was written', () => {
  const text = JSON.stringify(scenarioWith(), null, 1).replace('"title"', '"TITLE"');
  expect(locateFindings(text, [{ code: 'noHexes', path: ['title'] }])).toMatchObject([{ line: 4 }]);
});

test('everyday names work in tables, costs and harbors', () => {
  const fileOf = (terrain, good, harbor, key) =>
    scenarioWith(
      { settings: { [key]: 12, bank: { [good]: 9 } } },
      {
        hexes: { '0,0': { region: 'home' }, '1,0': { terrain: 'sea' } },
        regions: { home: { terrains: { [terrain]: 1 }, numbers: { 8: 1 }, constraints: { noRedOn: [terrain] } } },
        harbors: { '0,0,E': harbor },
      },
    );
  expect(read(fileOf('Clay', 'wood', '3:1', 'victory_points')).scenario).toEqual(
    fileOf('hills', 'lumber', 'generic', 'victoryPoints'),
  );
});

describe('what is not certain is not guessed', () => {
  test("a file's own terrain keeps its name, wherever it is declared", () => {
    const overlays = [{ id: 'farm', title: 'Farm', terrains: { wheat: { produces: 'ore' } } }];
    const file = { ...withHex({ terrain: 'wheat' }), overlays };
    expect(read(file)).toMatchObject({ scenario: file, problems: [] });
  });

  test("texts, ids and an author's own names stay as they are", () => {
    const file = overlayWith(
      { counters: { Title: { of: 'game' } }, options: { Wood: { type: 'number', default: 1 } } },
      { id: 'Wheat', title: '8', notes: 'true', authors: ['7'] },
    );
    expect(read(file).scenario).toEqual(file);
  });

  test.each([
    ['a key twice in two cases', withHex({ terrain: 'forest', Number: 9 }), 'unknownKey'],
    ['a resource twice by two names', scenarioWith({ settings: { bank: { wood: 9, timber: 8 } } }), 'unknownKey'],
    ['a slip', withHex({ terrain: 'forest', numbr: 9 }), 'unknownKey'],
    ['a number that is none', withHex({ terrain: 'forest', number: '7' }), 'notAChoice'],
    ['a decimal', scenarioWith({}, { players: ['3.0'] }), 'wrongKind'],
    ['a question mark for a harbor', scenarioWith({}, { harbors: { '0,0,E': '?' } }), 'notAChoice'],
  ])('%s is an error', (_, file, code) => {
    expect(read(file).scenario).toBeUndefined();
    expect(codesOf(file)).toContain(code);
  });
});

test.each([
  ['{ "ID": "a", "title": "A", "Rules": [] }', ['respelled', 'respelled']],
  ['[{ "id": "a", "title": "A", "settings": { "bank": { "wood": 3 } } }]', ['respelled']],
  ['{ "id": "a", "title": "A", "rules": [], "rules": [] }', ['duplicateKey']],
  ['{ "id": "a", "title": "A", "rules": [], "sumary": "" }', ['unknownKey']],
])('the overlay file %s gives %j', (text, codes) => {
  expect(checkOverlayFile(text, () => []).map(({ code }) => code)).toEqual(codes);
});

test('an option’s number in quotes leaves the fingerprint alone, and a choice called "true" stays a choice', () => {
  const withOptions = (figure) => {
    const side = { type: 'choice', default: 'true', choices: { true: 'True', other: 'Other' } };
    return overlayWith(
      { options: { bonus: { type: 'number', default: figure }, side } },
      { options: { bonus: figure } },
    );
  };
  expect(read(withOptions('2'))).toMatchObject({ scenario: withOptions(2), problems: [] });
  expect(fingerprintOf(read(withOptions('2')).scenario)).toBe(fingerprintOf(withOptions(2)));
});
