import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TWIN_ISLES } from '../testing/scenarios.ts';
import { TextAssistant } from './text-assistant.ts';

const FILE = TWIN_ISLES.replace(
  '"overlays": []',
  `"overlays": [{ "id": "house", "title": "House", "terrains": { "marsh": {} },
    "options": { "bonus": { "type": "number", "default": 1 } },
    "tokens": { "chest": { "faces": { "full": { "count": 1 } } } },
    "rules": [{ "id": "broken", "when": "never" }, { "id": "find", "when": "revealed", "do": [{ "oops": 1 }, EFFECT] }] }]`,
);

/** ^ stands for the caret. */
function edited(old, marked) {
  const text = FILE.replace(old, marked).replace('EFFECT', '');
  const plain = text.replace('^', '');
  return {
    assistant: new TextAssistant(plain),
    offset: text.indexOf('^'),
    slice: ({ start, end }) => plain.slice(start, end),
  };
}

test.each([
  ['"sea" ', '"m^" ', 'marsh', 'm'],
  ['"region": "home"', '"region": "^"', 'isles', ''],
  ['"gold": 1', '"go^"', 'marsh', 'go'],
  ['"robber": "0,0"', '"tokens": { "0,0,N": ["^"] }', 'chest', ''],
  ['"robber": "0,0"', '"tokens": { "0,0,N": [{ "kind": "chest", "face": "^" }] }', 'full', ''],
  ['"examples": []', '"options": { "^": 1 }', 'house.bonus', ''],
  ['"examples": []', '"examples": [{ "rule": "^" }]', 'house/find', ''],
  ['EFFECT', '{ "place": "c^" }', 'chest', 'c'],
  ['EFFECT', '{ "choose": "hex.nei^" }', 'neighbors', 'nei'],
  [
    'EFFECT',
    String.raw`{ "if": "hex.in(\"home\") \u0026\u0026 hex.has(\"ch^\")", "do": [] }`,
    'chest',
    String.raw`\"ch\"`,
  ],
])('in a misshapen file, in place of %s, %s offers %s', (old, marked, name, replaced) => {
  const { assistant, offset, slice } = edited(old, marked);
  const found = assistant.completeAt(offset, 0);
  expect(found.entries.map((entry) => entry.name)).toContain(name);
  expect(slice(found)).toBe(replaced);
});

test('words for people get no completion, and no colors', () => {
  const { assistant, offset, slice } = edited('"Twin Isles"', '"play^"');
  expect(assistant.completeAt(offset, 0).entries).toEqual([]);
  expect(assistant.tokensIn({ start: 0, end: FILE.length }).map(slice).join(' ')).toBe('players == 3 ? 13 : 12');
});

test('help names a word after an escape, and a place by its label', () => {
  const { assistant, offset, slice } = edited('EFFECT', String.raw`{ "if": "hex.in(\"home\") && hex.r^ed" }`);
  expect(slice(assistant.helpAt(offset, 0))).toBe('red');
  expect(assistant.helpAt(FILE.indexOf('"0,1"') + 1, 0).entry.place).toEqual({ kind: 'hex', hex: 'B1' });
});

test.each([
  ['east-isle', 'east^-isle', '2,0'],
  ['"sea" },', '"sea" },^', '0,1'],
  ['"0,0,SE": "generic"', '"0,1,NW": "gen^eric"', '0,0,SE'],
  ['"robber": "0,0"', '"robber": "0,^0"', '0,0'],
  ['"home": {}', '"ho^me": {}', undefined],
])('the cursor at %s, as in %s, is on %s', (old, marked, place) => {
  const { assistant, offset } = edited(old, marked);
  expect(assistant.placeAt(offset, 3)).toEqual(place && { place, layout: 0 });
});

test('a place leads to its own entry, and a path to the nearest thing that the text has', () => {
  const { assistant, slice } = edited('"players": [3, 4],', '"players": [3, 4], "pirate": "0,1",');
  expect(slice(assistant.entriesOf(0).get('0,1'))).toBe('"0,1": { "terrain": "sea" }');
  expect(assistant.entriesOf(1).size).toBe(0);
  expect(assistant.offsetOf('/settings/handLimit')).toBe(FILE.indexOf('"settings"'));
});

test.each(['', '"a', '[[', '['.repeat(200_000), '{"format": 1, "id": "a", "overlays": [null, "b"], "layouts": 3'])(
  'text %# that is no scenario gets no help, and throws nothing',
  (text) => {
    const assistant = new TextAssistant(text);
    const offset = Math.max(0, text.length - 18);
    expect(assistant.completeAt(offset, 0)?.entries ?? []).toEqual([]);
    expect(assistant.tokensIn({ start: 0, end: text.length })).toEqual([]);
    expect(assistant.placeAt(offset, 0)).toBeUndefined();
  },
);

test('every word and name in the expressions of a bundled scenario has help', () => {
  const text = readFileSync('public/scenarios/enchanted-land.json', 'utf8');
  const assistant = new TextAssistant(text);
  const words = assistant.tokensIn({ start: 0, end: text.length }).filter(({ kind }) => /word|quoted/.test(kind));
  expect(words.length).toBeGreaterThan(500);
  expect(words.filter(({ start }) => !assistant.helpAt(start, 0))).toEqual([]);
});
