import { expect, test } from 'vitest';
import { fingerprintOf } from '../../../scenario-schema/share/fingerprint.ts';
import { catalogsIn } from '../../messages.ts';
import { HOSTILE, mistyLake } from '../../print/testing/scenarios.ts';
import { bundled } from '../../testing/scenarios.ts';
import { rulesHtml } from './rules-html.ts';

const all = (html, pattern) => [...html.matchAll(pattern)].map((match) => match[1]);

test.each([
  ['base', 'en', { with: ['cities-and-knights'] }],
  ['great-canal', 'es', { players: 3 }],
  ['into-the-unknown', 'ko', {}],
])('every link and drawing of %s in %s is within the file', (id, language, setup) => {
  const scenario = bundled(id);
  const html = rulesHtml(scenario, setup, catalogsIn(language));
  const ids = all(html, / id="([^"]*)"/g);
  const known = new Set(ids.map((name) => `#${name}`));
  const references = [...all(html, / (?:href|src)="([^"]*)"/g), ...all(html, /url\(([^)]*)\)/g)];
  expect(references.length).toBeGreaterThan(100);
  expect(references.filter((reference) => !known.has(reference))).toEqual([]);
  expect(ids.filter((name, index) => ids.indexOf(name) !== index)).toEqual([]);
  expect(html).toContain(`<html lang="${language}">`);
  expect(html).toContain(fingerprintOf(scenario));
});

test('hostile text stays text', () => {
  const tagsOf = (text) =>
    all(rulesHtml(mistyLake({ summary: text, notes: text }, text), {}, catalogsIn('en')), /<(\/?\w+)/g);
  expect(tagsOf(HOSTILE)).toEqual(tagsOf('Harmless'));
});
