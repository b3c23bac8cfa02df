import { describe, expect, test } from 'vitest';
import { coverageOf } from '../../../engine/analysis/boxes/coverage.ts';
import { needsOf } from '../../../engine/analysis/boxes/needs.ts';
import { figuresOf } from '../../../engine/setup/figures.ts';
import { bundled, hexagon, houseRules, scenarioOf } from '../../../engine/testing/scenarios.ts';
import { boxesOf, CATALOG, readCollection } from './collection.ts';
import messages from './messages/en.json';

const THREE_BOXES = ['base', 'seafarers', 'adventurers'];

function cover(scenario, setup, owned, corrections = {}) {
  const needs = needsOf(figuresOf(scenario, setup), CATALOG);
  const { lines, toAdd } = coverageOf(needs, setup.players, boxesOf({ owned, corrections }), owned);
  const missing = Object.fromEntries(lines.filter((line) => line.missing).map((line) => [line.need.key, line.missing]));
  return { missing, toAdd, lines: Object.fromEntries(lines.map((line) => [line.need.key, line])) };
}

const row = (r, length, terrain) => Object.fromEntries(Array.from({ length }, (_, q) => [`${q},${r}`, terrain]));

describe('the bundled scenarios', () => {
  test.each([
    'treasure-islands',
    'into-the-unknown',
    'greater-catan',
    'desert-dragons',
    'great-canal',
    'enchanted-land',
  ])('the base game, Seafarers and the box of %s hold all its parts', (id) => {
    const scenario = bundled(id);
    const owned = scenario.expansions['cities-and-knights'] === 'required' ? [...THREE_BOXES, 'knights'] : THREE_BOXES;
    for (const players of [3, 4]) expect(cover(scenario, { players }, owned).missing).toEqual({});
  });

  test('Greater Catan for four uses every forest, pasture, fields, mountains and sea hex', () => {
    const { lines } = cover(bundled('greater-catan'), { players: 4 }, THREE_BOXES);
    for (const [terrain, all] of Object.entries({ forest: 8, pasture: 8, fields: 7, mountains: 7, sea: 25 })) {
      expect(lines[`terrain.${terrain}`]).toMatchObject({ needed: all, owned: all });
    }
    expect(lines['terrain.sea'].twoFaced).toBe(6);
  });

  test('the base game needs its own box, and each extension brings the next', () => {
    const base = bundled('base');
    const knightly = { with: ['cities-and-knights'] };
    expect(cover(base, { players: 4 }, ['base']).missing).toEqual({});
    expect(cover(base, { players: 6 }, ['base']).toAdd).toEqual(['baseLarge']);
    expect(cover(base, { players: 4, ...knightly }, ['base']).toAdd).toEqual(['knights']);
    expect(cover(base, { players: 5, ...knightly }, ['base']).toAdd).toEqual(['baseLarge', 'knights', 'knightsLarge']);
    expect(cover(base, { players: 6, ...knightly }, ['base', 'baseLarge', 'knights', 'knightsLarge']).missing).toEqual(
      {},
    );
  });
});

test('a two-faced hex serves once', () => {
  const withSea = (sea) =>
    cover(scenarioOf({ ...row(0, sea, 'sea'), ...row(1, 6, 'desert') }), { players: 4 }, THREE_BOXES);
  expect(withSea(22).missing).toEqual({});
  expect(Object.values(withSea(23).missing)).toEqual([1]);
});

test('a whole ring of open sea is the frame, and takes no hexes', () => {
  const seaFor = (hexes) =>
    cover(scenarioOf({ ...hexagon(2, 'sea'), ...hexagon(1, 'desert'), '0,0': 'sea', ...hexes }), { players: 4 }, [])
      .lines['terrain.sea'].needed;
  expect(seaFor({})).toBe(1);
  expect(seaFor({ '2,0': 'desert' })).toBe(12);
  expect(seaFor({ '2,0': { terrain: 'sea', faceDown: true } })).toBe(13);
});

test('spare pieces of one color do not serve another', () => {
  const { lines } = cover(scenarioOf(hexagon(0, 'desert')), { players: 5 }, THREE_BOXES);
  expect(lines['piece.city']).toMatchObject({ needed: 20, owned: 16, missing: 4, suppliers: ['baseLarge'], toMake: 0 });
});

test('what no box has is to be made', () => {
  const parts = { terrains: { swamp: {} }, tokens: { tile: { title: 'Roof tile', faces: { plain: { count: 7 } } } } };
  const { lines, toAdd } = cover(
    scenarioOf(row(0, 2, 'swamp'), { overlays: [houseRules([], parts)] }),
    { players: 4 },
    ['base'],
  );
  expect([lines['terrain.swamp'], lines['token.roof tile'], toAdd]).toMatchObject([{ toMake: 2 }, { toMake: 7 }, []]);
});

test('a line is assumed only while it draws on a count that nobody has confirmed', () => {
  const scenario = scenarioOf(
    { '0,0': 'desert' },
    { layout: { harbors: { '0,0,E': 'ore', '0,0,W': 'ore', '0,0,NE': 'wool' } } },
  );
  const harbors = (corrections) => {
    const { lines } = cover(scenario, { players: 4 }, ['base', 'seafarers'], corrections);
    return [lines['harbor.ore'], lines['harbor.wool']];
  };
  expect(harbors({})).toMatchObject([{ assumed: true, missing: 0 }, { assumed: false }]);
  expect(harbors({ seafarers: { 'harbor.ore': 1 } })[0]).toMatchObject({ assumed: false, missing: 0 });
  expect(harbors({ seafarers: { 'harbor.ore': 0 } })[0]).toMatchObject({ assumed: false, missing: 1 });
});

test('a stored choice keeps what makes sense', () => {
  const corrections = { base: { 'terrain.forest': 3, 'terrain.hills': -1, 'number.2': 'two', junk: 1 } };
  const read = readCollection(JSON.stringify({ owned: ['seafarers', 'junk', 4], corrections }));
  expect([read.owned, read.corrections.base]).toEqual([['seafarers'], { 'terrain.forest': 3 }]);
  for (const text of ['', 'null', '{"owned": 1', '[]']) expect(readCollection(text).owned).toEqual([]);
});

test('every box, token and thing of the catalog has a name', () => {
  const { names, tokens, things } = messages.boxes;
  for (const { id, contents, assumed } of CATALOG.boxes) {
    expect(names).toHaveProperty(id);
    expect(Object.keys(contents)).toEqual(expect.arrayContaining(assumed));
    for (const [group, part] of Object.keys(contents).map((key) => key.split('.'))) {
      if (group === 'token' || group === 'thing') expect(group === 'token' ? tokens : things).toHaveProperty([part]);
    }
  }
});
