import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { figuresOf } from '../../../engine/setup/figures.ts';
import { KEY } from '../../../scenario-schema/convert/table.ts';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import { editJson } from '../document/json-patch.ts';
import { fitHarbors } from './harbor-table.ts';
import { ownOverlayOf } from './own-overlay.ts';
import { removeTerrain, setTerrainRows, terrainRows } from './own-terrains.ts';
import { fitRegion } from './region-tables.ts';
import { byPlayerCount, setSetting, settingField, settingOf } from './settings.ts';
import {
  addPileFor,
  addTokenKind,
  faceRows,
  fitTokens,
  removeTokenKind,
  setFaceRows,
  tokenTotals,
} from './token-tables.ts';

const textOf = (id) => readFileSync(`public/scenarios/${id}.json`, 'utf8');
const base = () => parse(textOf('base'));
const saved = (value) => JSON.parse(JSON.stringify(value));
const errorsOf = (scenario) =>
  readScenario(JSON.stringify(scenario)).problems.filter((each) => each.severity === 'error');

function withGems() {
  const scenario = base();
  const overlay = ownOverlayOf(scenario, 'Mine');
  const of = { scenario, overlay, kind: addTokenKind(scenario, overlay, 'Gem') };
  return { ...of, of, table: overlay.tokens.gem, layout: scenario.layouts[0] };
}

describe('faces', () => {
  it('are found by their text, or get an id from it', () => {
    const { of, table, scenario } = withGems();
    const rows = [
      { text: 'GEM', count: 3 },
      { text: 'Red ruby', count: 2, value: 5, icon: 'gem', color: '#b3372b', effects: '[{"pick":1}]' },
      { text: '루비', 'text:es': 'Rubí' },
    ];
    setFaceRows(of, rows, 'en', false);
    addPileFor(of, 'Gem pile');
    expect(saved(table.faces)).toEqual({
      gem: { count: 3, text: 'GEM' },
      'red-ruby': { count: 2, value: 5, text: 'Red ruby', icon: 'gem', color: '#b3372b', do: [{ pick: 1 }] },
      face: { count: 1, text: { en: '루비', es: 'Rubí' } },
    });
    expect(table.pile).toBe('gem-pile');
    expect(errorsOf(scenario)).toEqual([]);
  });

  it('that a whole table lacks leave the board, the mixes and the channel', () => {
    const { of, table, overlay, layout, scenario } = withGems();
    overlay.options = { mix: { type: 'mix', token: 'gem', default: { gem: 2 } } };
    scenario.options = { 'house-rules.mix': { gem: 4 } };
    table.joins = { filled: ['gem'] };
    layout.tokens = { '0,0': [{ kind: 'gem', face: 'gem' }] };
    setFaceRows(of, [{ text: 'Opal', count: 1 }], 'en', true);
    expect(Object.keys(table.faces)).toEqual(['opal']);
    expect(layout.tokens).toEqual({ '0,0': [{ kind: 'gem' }] });
    expect(errorsOf(scenario)).toEqual([]);
    removeTokenKind(of);
    expect(saved([overlay, layout.tokens ?? null])).toEqual([{ id: 'house-rules', title: 'Mine' }, null]);
    expect(errorsOf(scenario)).toEqual([]);
  });

  it('are raised to what the board needs, named ones first', () => {
    const { of, table, layout } = withGems();
    setFaceRows(of, [{ text: 'Opal', count: 'players - 2' }], 'en', false);
    layout.tokens = { '0,0': [...Array(3).fill({ kind: 'gem', face: 'gem' }), 'gem', 'gem'] };
    const totals = tokenTotals(layout, 'gem', new Map(Object.entries({ gem: 1, opal: 1 })));
    expect(totals).toMatchObject({ count: 2, placed: 5 });
    fitTokens(of, totals);
    expect([table.faces.gem.count, table.faces.opal.count]).toEqual([3, '(players - 2) + 1']);
  });
});

it.each(['treasure-islands', 'great-canal', 'desert-dragons', 'enchanted-land'])(
  'the tables of %s, put back as they came out, change nothing',
  (id) => {
    const putBack = (scenario) => {
      for (const overlay of scenario.overlays) {
        for (const kind of Object.keys(overlay.tokens ?? {})) {
          const of = { scenario, overlay, kind };
          setFaceRows(of, faceRows(of, 'es'), 'es', true);
        }
      }
      setTerrainRows(scenario, terrainRows(scenario, 'en'), 'en', () => ownOverlayOf(scenario, 'Mine'));
    };
    expect(editJson(textOf(id), putBack)).toBe(textOf(id));
  },
);

it('a terrain lists only the traits that are not its defaults, and gives way to a standard one', () => {
  const scenario = base();
  const rows = [
    { title: 'Forest', produces: 'wool', roads: true, robber: false, takesNumber: true },
    { title: 'Reef', roads: false, ships: true, robber: false, coast: false, numbers: '2 12' },
  ];
  setTerrainRows(scenario, rows, 'en', () => ownOverlayOf(scenario, 'Mine'));
  expect(saved(scenario.overlays[0].terrains)).toEqual({
    'forest-2': { title: 'Forest', produces: 'wool', robber: false },
    reef: { title: 'Reef', numbers: [2, 12], roads: false, ships: true, coast: false },
  });
  const [{ terrains }] = Object.values(scenario.layouts[0].regions);
  Object.assign(terrains, { forest: 3, 'forest-2': 1 });
  removeTerrain(scenario, 'forest-2');
  expect(terrains).toEqual({ forest: 3, hills: 3, pasture: 4, fields: 5, mountains: 3, desert: 1 });
  expect(errorsOf(scenario)).toEqual([]);
});

describe('fitting', () => {
  it.each([{}, { generic: 9, lumber: 3, brick: 1, wool: 1, grain: 2, ore: 1 }])('makes nine harbors of %j', (table) => {
    const harbors = Object.fromEntries(Array.from({ length: 9 }, (_, q) => [`${q},0,NE`, 'random']));
    const layout = { harbors, harborTable: { ...table } };
    fitHarbors(layout);
    expect(layout.harborTable).toEqual({ generic: 4, lumber: 1, brick: 1, wool: 1, grain: 1, ore: 1 });
  });

  it('gives the base island its red numbers', () => {
    const scenario = base();
    const [[id, region]] = Object.entries(scenario.layouts[0].regions);
    Object.assign(region, { numbering: undefined, order: undefined, numbers: undefined });
    fitRegion(scenario, scenario.layouts[0], id);
    expect(region.numbers).toEqual({ 2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 8: 2, 9: 2, 10: 2, 11: 2, 12: 1 });
  });
});

describe('settings', () => {
  it("of an overlay are its own, and the scenario's stand over them", () => {
    const { scenario, overlay } = withGems();
    const [limit, ore] = ['handLimit', 'costs.city.ore'].map(settingField);
    setSetting(scenario, limit, 9, 0);
    setSetting(scenario, ore, 2, 0);
    expect(overlay.settings).toEqual({ handLimit: 9, costs: { city: { grain: 2, ore: 2 } } });
    setSetting(scenario, limit, 7);
    expect([settingOf(scenario, limit), settingOf(scenario, limit, 0)]).toEqual([7, 9]);
    setSetting(scenario, limit, 7, 0);
    expect(overlay.settings.handLimit).toBeUndefined();
  });

  it('may give one player count a figure, and the others an expression', () => {
    const scenario = base();
    const figures = new Map([
      [3, 10],
      [4, 'players > 3 ? 20 : 0'],
    ]);
    setSetting(scenario, settingField('bank.ore'), byPlayerCount(figures));
    expect([3, 4].map((players) => figuresOf(scenario, { players }).settings.bank.ore)).toEqual([10, 20]);
  });
});

it('gives a row whose id no file can have another', () => {
  const rows = [{ [KEY]: 'constructor', title: 'Constructor' }];
  const text = editJson(readFileSync('public/scenarios/base.json', 'utf8'), (file) =>
    setTerrainRows(file, rows, 'en', () => ownOverlayOf(file, 'Mine')),
  );
  expect(Object.keys(readScenario(text).scenario.overlays[0].terrains)).toEqual(['constructor-2']);
});
