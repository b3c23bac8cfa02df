import { describe, expect, test } from 'vitest';
import { checkScenario } from '../../../engine/setup/check-scenario.ts';
import { bundled } from '../../../engine/testing/scenarios.ts';
import { identifierFrom, idFrom } from '../../../scenario-schema/write/ids.ts';
import { allLanguages, languageName, reworded } from '../fields/wording.ts';
import { makeOwnCopy, removeExamples, setRefusal, setTitle } from './details.ts';
import { addLayout, removeLayout, setPlayers } from './layouts.ts';

const WORDS = {
  language: 'en',
  title: (original) => `My ${original}`,
  credit: (original, authors) => `After ${original} by ${authors}.`,
  board: (original, note) => `From ${original}: ${note}`,
};

test.each([
  ['Gold rush!', [], 'gold-rush', 'goldRush'],
  ['Gold rush', ['gold-rush', 'gold-rush-2', 'goldRush'], 'gold-rush-3', 'goldRush2'],
  ['3 Años de la Straße', [], 'anos-de-la-strasse', 'anosDeLaStrasse'],
  ['King’s road', [], 'kings-road', 'kingsRoad'],
  ['보물섬', [], 'item', 'item'],
  ['Constructor', [], 'constructor-2', 'constructor2'],
  ['x'.repeat(100), [], 'x'.repeat(48), 'x'.repeat(48)],
])('the names made from %s', (title, taken, id, identifier) => {
  expect([idFrom(title, taken), identifierFrom(title, taken)]).toEqual([id, identifier]);
});

test('a text gains and loses languages, and never keeps an empty one', () => {
  expect(reworded('Isle', 'en', 'en', 'Isles')).toBe('Isles');
  expect(reworded('Isle', 'en', 'ko', '섬')).toEqual({ en: 'Isle', ko: '섬' });
  expect(reworded({ en: 'Isle', ko: '섬' }, 'en', 'en', '')).toEqual({ ko: '섬' });
  expect(reworded({ ko: '섬' }, 'en', 'ko', '')).toBeUndefined();
  expect(allLanguages('en')).toContainEqual({ value: 'eu', label: 'Basque' });
  expect(languageName('en-99', 'en')).toBe('en-99');
});

test('the id follows the title until it is set', () => {
  const scenario = { ...bundled('base'), id: 'my-island', title: 'My island' };
  for (const title of ['', '섬', { en: 'Twin Isles', es: 'Islas' }]) setTitle(scenario, title);
  expect(scenario.id).toBe('twin-isles');
  scenario.id = 'mine';
  setTitle(scenario, 'Other');
  expect(scenario.id).toBe('mine');
});

test('an own copy credits the original, and calls no board published', () => {
  const scenario = { ...bundled('base'), title: 'Base', notes: { en: 'Hello.', es: 'Hola.' } };
  const { note } = scenario.layouts[0].provenance;
  makeOwnCopy(scenario, WORDS);
  expect(scenario).toMatchObject({ id: 'my-base', title: 'My Base', license: 'MIT' });
  expect(scenario.authors).toBeUndefined();
  expect(scenario.notes).toEqual({ en: 'Hello.\n\nAfter Base by Hexwright.', es: 'Hola.\n\nAfter Base by Hexwright.' });
  expect(scenario.layouts[0].provenance).toEqual({ kind: 'second-hand', note: `From Base: ${note.en}` });
  expect(checkScenario(JSON.stringify(scenario)).problems).toEqual([]);
});

test('refusals and examples can be removed', () => {
  const scenario = bundled('desert-dragons');
  const [, second, , ...rest] = scenario.examples;
  setRefusal(scenario, 'cities-and-knights', undefined);
  removeExamples(scenario, [0, 2]);
  expect([scenario.refuses, scenario.examples]).toEqual([undefined, [second, ...rest]]);
});

describe('layouts', () => {
  const seating = ({ layouts }) => layouts.map(({ players }) => players.join('')).join(' ');

  test('take player counts from each other, but never the last', () => {
    const scenario = bundled('base');
    setPlayers(scenario, scenario.layouts[1], [5, 6, 4]);
    expect(seating(scenario)).toBe('3 456');
    setPlayers(scenario, scenario.layouts[1], [3, 4]);
    setPlayers(scenario, scenario.layouts[0], []);
    expect(seating(scenario)).toBe('3 456');
  });

  test('are added and removed, but for the only one', () => {
    const scenario = bundled('base');
    addLayout(scenario, { ...scenario.layouts[0], players: [3, 4] });
    addLayout(scenario, { ...scenario.layouts[0], players: [2, 3] });
    expect(seating(scenario)).toBe('4 56 23');
    for (let times = 0; times < 3; times++) removeLayout(scenario, 0);
    expect(seating(scenario)).toBe('23');
  });
});
