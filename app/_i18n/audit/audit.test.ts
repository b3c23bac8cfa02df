import { describe, expect, test } from 'vitest';
import { LOCALES } from '../locales.ts';
import { audit, compareCatalog } from './audit.ts';
import { pageFaults } from './compare-pages.ts';

describe.each(LOCALES.filter((locale) => locale !== 'en'))('%s', (locale) => {
  test.each(audit(locale))('$file is whole and sound', ({ missing, faults }) => {
    expect({ missing, faults }).toEqual({ missing: {}, faults: [] });
  });
});

describe('the audit of a catalog', () => {
  const compare = (english, translated, syntax = 'icu') =>
    compareCatalog({ folder: 'app', syntax, english }, translated, new Set(['total']));

  test('finds what is missing and what is extra', () => {
    expect(compare({ a: { b: 'One', c: 'Two' } }, { a: { b: 'Uno', d: 'Tres' } })).toEqual({
      missing: { 'a.c': 'Two' },
      faults: ['"a.d" is not in English'],
    });
  });

  test.each([
    ['Save {name}', 'Save {name}', /not translated/],
    ['Save', '', /not translated/],
    ['Save {name}', 'Guardar', /lacks \{name\}/],
    ['Save', 'Guardar {nombre}', /has \{nombre\}/],
    ['<b>Save</b>', 'Guardar', /lacks <b>/],
    ['{a, select, ship {Ship} other {Road}}', '{a, select, barco {Barco} other {Vía}}', /branch a:ship/],
    ['{n, plural, =0 {None} other {# cards}}', '{n}장', /branch n:=0/],
    ['Save {name}', 'Guardar {name', /not well formed/],
    ['Save {name}', '"{name}"을 저장', /particle/],
    ['Save {name}', '{name}를(을) 저장', /particle/],
  ])('refuses %s as %s', (english, translated, fault) => {
    expect(compare({ key: english }, { key: translated }).faults).toEqual([expect.stringMatching(fault)]);
  });

  test.each([
    ['Total: {n}', 'Total: {n}'],
    ['{n, plural, one {# card} other {# cards}}', '카드 {n}장'],
    ['The {piece}', '{piece, select, ship {El barco} other {La carretera}}'],
    ['Save {name}', '{name}을(를) 저장'],
  ])('accepts %s as %s', (english, translated) => {
    expect(compare({ key: english }, { key: translated }).faults).toEqual([]);
  });
});

describe('the audit of a page', () => {
  const sentence = 'A rule is made of some parts that run in order.';
  const english = `# Rules\n\n## The parts\n\n${sentence} [More](format.md#places)\n\n\`\`\`jsonc\n{ "text": "Take one.", "pick": 1 }\n\`\`\``;
  const sound = `# Reglas\n\n## Las partes <a id="the-parts"></a>\n\nPartes. [Más](format.md#places)\n\n\`\`\`jsonc\n{ "text": "Toma una.", "pick": 1 }\n\`\`\``;

  test('accepts one that differs in its words alone', () => expect(pageFaults(english, sound)).toEqual([]));

  test.each([
    [' <a id="the-parts"></a>', '', /anchor las-partes where English has the-parts/],
    ['#places', '#lugares', /link/],
    ['"pick": 1', '"pick": 2', /code block/],
    ['Partes. [Más]', `${sentence} [More]`, /keeps the English/],
  ])('notices a change to %s', (from, to, fault) => {
    expect(pageFaults(english, sound.replace(from, to))).toEqual([expect.stringMatching(fault)]);
  });
});
