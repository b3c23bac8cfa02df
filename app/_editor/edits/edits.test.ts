import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { dealOf } from '../../../engine/examples/testing/survey.ts';
import { wordingOf } from '../../../engine/rulebook/testing/books.ts';
import { checkScenario } from '../../../engine/setup/check-scenario.ts';
import { hexagon } from '../../../engine/testing/scenarios.ts';
import { NUMBERS } from '../../../scenario-schema/format/names.ts';
import { STANDARD_TERRAINS } from '../../../scenario-schema/format/terrains.ts';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import { bundledOverlays } from '../../_source/bundled.ts';
import { editJson } from '../document/json-patch.ts';
import { TextHistory } from '../document/text-history.ts';
import { addTag, setTagTitle } from './areas.ts';
import { paint, targetsOf } from './brushes.ts';
import { addBundle, completed } from './overlay-transfer.ts';
import { removeOverlay, setFaceCount, setOption } from './overlays.ts';
import { parseOrder, removeRegion, setNumbering } from './regions.ts';
import { byKnights, byPlayerCount, isPlainFigure, setSetting, settingField } from './settings.ts';

const ISLANDS = readFileSync('public/scenarios/treasure-islands.json', 'utf8');
const BASE = readFileSync('public/scenarios/base.json', 'utf8');
const TERRAINS = STANDARD_TERRAINS.map(({ id }) => id);

const addOverlay = (scenario, overlay, library = []) =>
  addBundle(scenario, completed({ overlay, needed: [] }, library));
const painted = (text, brush, ...places) =>
  places.reduce((now, place) => editJson(now, (scenario) => paint(scenario, scenario.layouts[0], brush, place)), text);
const layoutOf = (text) => parse(text).layouts[0];
const errorsOf = (text, check = readScenario) =>
  check(text).problems.flatMap(({ severity, message }) => (severity === 'error' ? [message] : []));
const newLines = (before, after) =>
  after.split('\n').flatMap((line) => (before.split('\n').includes(line) ? [] : [line.trim()]));

describe('painting', () => {
  it('takes the matching terrain out of the table, and touches no other line', () => {
    expect(newLines(BASE, painted(BASE, { tool: 'terrain', value: 'hills' }, '0,0'))).toEqual([
      '"0,0": { "terrain": "hills", "region": "island" },',
      '"terrains": { "forest": 4, "hills": 2, "pasture": 4, "fields": 4, "mountains": 3, "desert": 1 },',
    ]);
  });

  it.each([
    ['fixed', 'forest'],
    ['dealt', undefined],
  ])('gives 18 hexes of %s land two 6s and two 8s, as the base game has, and none touch', (_, value) => {
    const hexes = hexagon(2, { terrain: 'sea' });
    const sea = JSON.stringify({ format: 1, id: 'sea', title: 'Sea', layouts: [{ players: [2], hexes }] });
    const land = Object.keys(hexes).filter((hex) => hex !== '0,0');
    const { scenario, problems } = checkScenario(painted(sea, { tool: 'terrain', value }, ...land));
    expect(problems.map(({ code }) => code)).not.toContain('redTogether');
    const numbers = Object.values(dealOf(scenario, { players: 2, seed: 1 }).hexes).map(({ number }) => number);
    expect(numbers.filter((number) => number === 6 || number === 8).sort()).toEqual([6, 6, 8, 8]);
  });

  it('changes and removes the title of a tag, and leaves its id and the other titles', () => {
    const tagged = painted(BASE, { tool: 'tag', value: 'north-cape' }, '0,0');
    const titled = (text, tag, title) => editJson(text, (file) => setTagTitle(file, tag, title));
    const both = titled(titled(tagged, 'north-cape', 'Cape'), 'south', 'Sur');
    const changed = titled(both, 'north-cape', { en: 'The cape', es: 'El cabo' });
    expect(parse(changed).tagTitles).toEqual({ 'north-cape': { en: 'The cape', es: 'El cabo' }, south: 'Sur' });
    expect(parse(titled(titled(changed, 'south', undefined), 'north-cape', undefined))).toEqual(parse(tagged));
  });

  it('keeps the name of a tag that no id can spell, for the editor and the rules page to show', () => {
    const names = ['북쪽 해안', '남쪽', 'Cañón', 'East shore'];
    const ids = [];
    const text = editJson(BASE, (file) => ids.push(...names.map((name) => addTag(file, name))));
    expect(ids).toEqual(['tag', 'tag-2', 'canon', 'east-shore']);
    const { scenario } = readScenario(text);
    const wording = wordingOf(scenario);
    expect(ids.map((id) => wording.area(id))).toEqual(names);
    expect(ids.map(wording.terms.region)).toEqual(names);
  });

  it('gives the same text back when a fixed hex is dealt again', () => {
    const fixed = painted(BASE, { tool: 'terrain', value: 'hills' }, '0,0');
    expect(painted(fixed, { tool: 'terrain' }, '0,0')).toBe(BASE);
  });

  it('deals land where there was sea, unless the region deals sea too', () => {
    const countOf = (text, terrain) => layoutOf(text).regions.island.terrains[terrain];
    const shore = painted(BASE, { tool: 'terrain', value: 'sea' }, '-3,0');
    const dealt = painted(shore, { tool: 'terrain' }, '-3,0');
    expect([countOf(dealt, 'sea'), countOf(dealt, 'hills'), errorsOf(dealt)]).toEqual([undefined, 4, []]);
    const wet = shore.replace('"desert": 1', '"sea": 1');
    expect(countOf(painted(wet, { tool: 'terrain' }, '-3,0'), 'sea')).toBe(2);
  });

  it('carries a terrain and a number along to another region', () => {
    const { home, treasureIslands } = layoutOf(
      painted(ISLANDS, { tool: 'region', value: 'treasureIslands' }, '0,0'),
    ).regions;
    expect([home.terrains.forest, treasureIslands.terrains.forest]).toEqual([3, 2]);
    expect([home.order.length, Object.values(treasureIslands.numbers).reduce((a, b) => a + b)]).toEqual([17, 11]);
  });

  it('adds a hex in board order, with a number', () => {
    const { hexes } = layoutOf(painted(BASE, { tool: 'terrain', value: 'gold' }, '-3,0'));
    expect(Object.keys(hexes).slice(6, 9)).toEqual(['2,-1', '-3,0', '-2,0']);
    expect(hexes['-3,0']).toEqual({ terrain: 'gold', number: expect.toBeOneOf([...NUMBERS]) });
  });

  it('takes off a harbor and a pirate that lose their water', () => {
    const layout = layoutOf(painted(ISLANDS, { tool: 'terrain', value: 'forest' }, '3,0', '5,-2'));
    expect([layout.harbors['2,0,E'], layout.harborTable.generic, layout.pirate]).toEqual([undefined, 3, undefined]);
  });

  it('finds a place however the file spells it', () => {
    const spelled = BASE.replace('"2,0,E"', '"3, 0, W"');
    expect(newLines(spelled, painted(spelled, { tool: 'harbor', value: 'ore' }, '2,0,E'))).toEqual([
      '"3, 0, W": "ore",',
    ]);
  });

  it('offers harbors the 30 coast edges of the base island', () => {
    expect(targetsOf(parse(BASE), 0, { tool: 'harbor', value: 'ore' })).toHaveLength(30);
  });

  it.each([...TERRAINS, undefined])('leaves the islands playable after a stroke of %s', (value) => {
    const text = painted(ISLANDS, { tool: 'terrain', value }, '0,0', '1,-2', '2,0', '4,-3', '5,-3', '-4,2', '5,-2');
    expect(errorsOf(text, checkScenario)).toEqual([]);
  });

  it('never makes an error, keeps comments, and undoes byte for byte', () => {
    const brush = fc.oneof(
      fc.constantFrom(...TERRAINS, undefined).map((value) => ({ tool: 'terrain', value })),
      fc.constantFrom(...NUMBERS, undefined).map((value) => ({ tool: 'number', value })),
      fc.constantFrom('home', 'treasureIslands', undefined).map((value) => ({ tool: 'region', value })),
      fc.constantFrom('hexDown', 'hexUp').map((value) => ({ tool: 'faceDown', value })),
      fc.constantFrom('random', 'ore', undefined).map((value) => ({ tool: 'harbor', value })),
      fc.constantFrom('robber', 'pirate').map((value) => ({ tool: 'figure', value })),
      fc.constantFrom('treasure', undefined).map((value) => ({ tool: 'token', value, on: 'edge' })),
      fc.constant({ tool: 'erase' }),
    );
    const commented = ISLANDS.replaceAll('"home" },\n', '"home" }, // mine\n');
    fc.assert(
      fc.property(fc.array(fc.tuple(brush, fc.nat()), { minLength: 5, maxLength: 25, size: 'max' }), (strokes) => {
        const history = new TextHistory(commented);
        for (const [each, pick] of strokes) {
          const targets = targetsOf(parse(history.text), 0, each);
          history.change(painted(history.text, each, targets[pick % targets.length]));
        }
        expect(errorsOf(history.text)).toEqual([]);
        expect(history.text.split('// mine').length).toBe(commented.split('// mine').length);
        while (history.getState().canUndo) history.undo();
        expect(history.text).toBe(commented);
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});

describe('regions', () => {
  it('fixes the hexes of a removed region with its own entries', () => {
    const text = editJson(ISLANDS, (scenario) => removeRegion(scenario, scenario.layouts[0], 'treasureIslands'));
    expect(errorsOf(text)).toEqual([]);
    expect(Object.values(layoutOf(text).hexes).filter((hex) => hex.terrain === 'gold')).toHaveLength(2);
  });

  it.each([
    ['into-the-unknown', 'home'],
    ['enchanted-land', 'enchantedLand'],
    ['great-canal', 'islets'],
  ])('keeps a removed region of %s as a tag, since the rules name %s', (id, area) => {
    const before = readFileSync(`public/scenarios/${id}.json`, 'utf8');
    const text = editJson(before, (scenario) => removeRegion(scenario, scenario.layouts[0], area));
    const where = (file, has) => Object.entries(layoutOf(file).hexes).flatMap(([at, hex]) => (has(hex) ? at : []));
    expect(where(text, ({ tags }) => tags?.includes(area))).toEqual(where(before, ({ region }) => region === area));
    expect(parse(text).tagTitles).toEqual({ [area]: layoutOf(before).regions[area].title });
    expect(errorsOf(text)).toEqual([]);
  });

  it('leaves no tag for a region that nothing names, and forgets the name of an empty one', () => {
    const layout = { hexes: { '0,0': { terrain: 'desert', region: 'dunes' } }, regions: { dunes: {}, void: {} } };
    const scenario = { settings: { founding: { areas: ['void'] } }, layouts: [layout] };
    for (const id of ['dunes', 'void']) removeRegion(scenario, layout, id);
    expect([layout, scenario.settings.founding.areas]).toEqual([{ hexes: { '0,0': { terrain: 'desert' } } }, []]);
  });

  it('keeps the numbers when the numbering changes', () => {
    const region = { numbering: 'spiral', order: [5, 6, 5] };
    setNumbering(region, 'pile');
    expect(region).toEqual({ numbering: 'pile', numbers: { 5: 2, 6: 1 } });
    setNumbering(region, 'order');
    expect(region).toEqual({ numbering: 'order', order: [5, 6, 5] });
  });

  it('reads an order only if it has token numbers alone', () => {
    expect([parseOrder('5, 2 12,'), parseOrder('5 7'), parseOrder('5 x')]).toEqual([[5, 2, 12], undefined, undefined]);
  });
});

describe('settings', () => {
  const own = parse(BASE).settings;
  const set = (text, key, value) => editJson(text, (scenario) => setSetting(scenario, settingField(key), value));

  it('writes a price whole', () => {
    expect(parse(set(BASE, 'costs.city.ore', 2)).settings).toEqual({ ...own, costs: { city: { grain: 2, ore: 2 } } });
  });

  it('can make a piece free', () => {
    const free = set(set(BASE, 'costs.road.lumber', 0), 'costs.road.brick', 0);
    expect(parse(free).settings).toEqual({ ...own, costs: { road: {} } });
  });

  it('leaves out a standard value, unless an overlay sets another', () => {
    expect(set(set(BASE, 'pieces.road', 20), 'pieces.road', 15)).toBe(BASE);
    const overlaid = editJson(BASE, (scenario) =>
      addOverlay(scenario, { id: 'x', title: 'X', settings: { handLimit: 9 } }),
    );
    expect(parse(set(overlaid, 'handLimit', 7)).settings).toEqual({ ...own, handLimit: 7 });
  });

  it('writes an expression only where player counts differ', () => {
    expect(byPlayerCount(new Map().set(3, 15).set(4, 14))).toBe('players == 3 ? 15 : 14');
    expect(byPlayerCount(new Map().set(3, 9).set(4, 9))).toBe(9);
    expect(['players + 9', "uses('seafarers') ? 12 : 10"].map(isPlainFigure)).toEqual([true, false]);
  });

  it('writes an expression only where Cities & Knights differs', () => {
    expect([byKnights(9, 9), byKnights('players == 3 ? 15 : 14', 16)]).toEqual([
      9,
      "uses('cities-and-knights') ? 16 : (players == 3 ? 15 : 14)",
    ]);
    expect(isPlainFigure(byKnights(10, 13))).toBe(true);
  });

  it('keeps a target of 10 where an expansion would make it 13', () => {
    expect(parse(set(BASE, 'victoryPoints', 10)).settings.victoryPoints).toBe(10);
    const required = BASE.replace('"optional"', '"required"');
    expect(set(required, 'victoryPoints', 13)).toBe(required);
  });

  it('writes the price of a knight whole', () => {
    const { citiesAndKnights } = parse(set(BASE, 'citiesAndKnights.costs.knight.ore', 2)).settings;
    expect(citiesAndKnights.costs).toEqual({ knight: { wool: 1, ore: 2 } });
  });
});

describe('overlays', () => {
  const library = bundledOverlays().map(({ overlay }) => overlay);

  it.each(library)('adds $id to the base game without an error, and takes it out again', (overlay) => {
    const added = editJson(BASE, (scenario) => addOverlay(scenario, overlay, library));
    expect(errorsOf(added, checkScenario)).toEqual([]);
    expect(parse(added).overlays.filter((each) => each.demo || each.examples)).toEqual([]);
    const removed = editJson(added, (scenario) => removeOverlay(scenario, scenario.overlays[0]));
    expect(parse(removed)).toEqual({ ...parse(BASE), overlays: [] });
  });

  it('removes an overlay with its option values and placed tokens', () => {
    const text = editJson(ISLANDS, (scenario) => {
      const [treasures, , islandPoints] = scenario.overlays;
      removeOverlay(scenario, treasures);
      removeOverlay(scenario, islandPoints);
    });
    const { overlays, options } = parse(text);
    expect([overlays.map(({ id }) => id), options, layoutOf(text).tokens]).toEqual([
      ['discovery-rewards'],
      undefined,
      undefined,
    ]);
    expect(errorsOf(text, checkScenario)).toEqual([]);
  });

  it('replaces the terrains of a removed overlay', () => {
    const overlay = { id: 'bog', title: 'Bog', terrains: { bog: { produces: 'wool' } } };
    const added = editJson(BASE, (scenario) => addOverlay(scenario, overlay));
    const boggy = painted(painted(added, { tool: 'terrain', value: 'bog' }, '0,0', '1,0'), { tool: 'terrain' }, '1,0');
    expect(layoutOf(boggy).regions.island.terrains.bog).toBe(1);
    expect(errorsOf(editJson(boggy, (scenario) => removeOverlay(scenario, scenario.overlays[0])))).toEqual([]);
  });

  it('sets a face count where it is decided', () => {
    const scenario = parse(ISLANDS);
    const [treasures, , islandPoints] = scenario.overlays;
    setOption(scenario, treasures, 'treasureMix', { oneResource: 1 });
    setFaceCount(scenario, treasures, { kind: 'treasure', face: 'oneResource' }, 6);
    setFaceCount(scenario, treasures, { kind: 'treasure', face: 'twoResources' }, 7);
    setFaceCount(scenario, islandPoints, { kind: 'chit', face: 'point' }, 8);
    expect(scenario.options).toMatchObject({ 'treasures.treasureMix': { oneResource: 6 }, 'island-points.chits': 8 });
    expect(treasures.tokens.treasure.faces).toMatchObject({ oneResource: { count: 4 }, twoResources: { count: 7 } });
  });
});
