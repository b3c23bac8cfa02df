import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Layout } from '../../scenario-schema/format/layout.ts';
import { HARBORS, ICONS, NUMBERS, PIECES } from '../../scenario-schema/format/names.ts';
import { STANDARD_TERRAINS } from '../../scenario-schema/format/terrains.ts';
import { numberArt, tokenArt } from './art/counters.ts';
import { iconArt } from './art/icons.ts';
import { RED } from './art/palette.ts';
import { pieceArt } from './art/pieces.ts';
import { terrainArt } from './art/terrains.ts';
import { regionArt, regionEmblem } from './art/undealt.ts';
import { statedRates } from './harbors.ts';
import { layoutView } from './layout-view.ts';
import { centerOf } from './plane.ts';
import { type SceneOptions, sceneOf } from './scene.ts';
import { type Shape, sameShape } from './shape.ts';
import { scenarioWith, squareOfHexes } from './testing/scenarios.ts';
import { flat, forms, layer, position, stamped } from './testing/scenes.ts';

function draw(layout: Partial<Layout>, options?: SceneOptions) {
  const scenario = scenarioWith(layout);
  return sceneOf(layoutView(scenario, 0), scenario, options);
}

const moves = (shape: Shape | undefined) => String(shape?.attributes.d).split('M').length - 1;

describe('a scene', () => {
  it('has a beach on each side where land ends, and none round a face-down hex', () => {
    const sides = (hexes: Layout['hexes']) => moves(layer(draw({ hexes }), 'coast')[0]);
    const land = { terrain: 'forest' };
    expect(sides({ '0,0': land })).toBe(6);
    expect(sides({ '0,0': land, '1,0': land })).toBe(10);
    expect(sides({ '0,0': land, '1,0': { terrain: 'sea' }, '0,1': { faceDown: true } })).toBe(6);
  });

  it.each([
    ['0,0', '1,0', 1],
    ['1,0', '0,0', -1],
  ])('puts the sign of a harbor of %s in the sea at %s', (land, sea, east) => {
    const scene = draw({
      hexes: { [land]: { terrain: 'hills' }, [sea]: { terrain: 'sea' } },
      harbors: { '0,0,E': 'ore' },
    });
    const [x] = position(layer(scene, 'harbors')[1]);
    expect(Math.sign(x - centerOf('0,0,E').x)).toBe(east);
  });

  it('keeps the robber off the number', () => {
    const scene = draw({ hexes: { '0,0': { terrain: 'hills', number: 5 } }, robber: '0,0' });
    const [[, numberY], [, robberY]] = ['numbers', 'figures'].map((name) => position(layer(scene, name)[0]));
    expect(Math.abs(robberY - numberY)).toBeGreaterThan(50);
  });

  it('shows every number that a terrain pays on, none over another', () => {
    const overlays = [{ id: 'lakes', title: 'Lakes', terrains: { lake: { numbers: [12, 2, 11, 3] } } }];
    const scenario = scenarioWith({ hexes: { '0,0': { terrain: 'lake' } } }, { overlays });
    const scene = sceneOf(layoutView(scenario, 0), scenario);
    expect(stamped(scene, 'numbers')).toEqual(['#number-2', '#number-3', '#number-11', '#number-12']);
    expect(new Set(layer(scene, 'numbers').map((token) => String(position(token)))).size).toBe(4);
  });

  it('counts the tokens of a stack, kind by kind', () => {
    const scene = draw({ hexes: { '0,0': {} }, tokens: { '0,0': ['a', 'b', 'a', 'a', 'a'] } });
    expect(stamped(scene, 'tokens').filter((href) => String(href).startsWith('#count'))).toEqual(['#count-4']);
  });

  it('marks a blocked piece', () => {
    const view = layoutView(scenarioWith({ hexes: { '0,0': {} } }), 0);
    const signs = (blocked: boolean) =>
      stamped(sceneOf({ ...view, pieces: { '0,0,E': { piece: 'road', seat: 0, blocked } } }, undefined), 'pieces');
    expect(signs(true)).toContain('#blocked');
    expect(signs(false)).not.toContain('#blocked');
  });

  it('labels hexes only when asked', () => {
    const hexes = { '0,0': {}, '1,0': {}, '0,1': {} };
    const texts = (scene: Scene) => flat(scene.picture).flatMap(({ text }) => text ?? []);
    expect(texts(draw({ hexes }))).toEqual([]);
    expect(texts(draw({ hexes }, { showLabels: true }))).toEqual(['A1', 'A2', 'B1']);
  });

  it('is cropped to its focus', () => {
    const { box } = draw({ hexes: squareOfHexes(10) }, { focus: ['2,4'] });
    expect(box.width).toBeLessThan(400);
    expect(box.x + box.width / 2).toBeCloseTo(centerOf('2,4').x, -1);
  });

  it('is never cropped to more than its frame', () => {
    const hexes = squareOfHexes(2);
    expect(draw({ hexes }, { focus: Object.keys(hexes).flatMap((hex) => [`${hex},N`, `${hex},S`]) }).box).toEqual(
      draw({ hexes }).box,
    );
  });

  it('draws each terrain and number once, on the largest board too', () => {
    const scene = draw({ hexes: squareOfHexes(50) });
    expect(layer(scene, 'tiles')).toHaveLength(2500);
    expect(scene.drawings.filter(({ key }) => /^(terrain|number)-/.test(key ?? ''))).toHaveLength(5 + 7);
  });

  it('differs in one tile when one hex is repainted', () => {
    const hexes = squareOfHexes(4);
    const [before, after] = [hexes, { ...hexes, '1,1': { terrain: 'gold' } }].map((all) =>
      layer(draw({ hexes: all }), 'tiles'),
    );
    expect(after.filter((tile, index) => !sameShape(tile, before[index]))).toHaveLength(1);
  });

  it('holds together for anything that fits the schema', () => {
    const hex = fc.tuple(fc.integer({ min: -4, max: 4 }), fc.integer({ min: -4, max: 4 })).map(String);
    const on = (...sides: string[]) => fc.tuple(hex, fc.constantFrom(...sides)).map((parts) => parts.join(''));
    const [corner, edge] = [on(',N', ',S'), on(',NE', ',E', ',W', ',SW')];
    const id = fc.constantFrom('sea', 'forest', 'unknown', 'constructor', 'a_b');
    const some = { requiredKeys: [] };
    const spec = fc.record(
      {
        terrain: id,
        region: id,
        number: fc.constantFrom(...NUMBERS),
        faceDown: fc.boolean(),
        numberFaceDown: fc.boolean(),
      },
      some,
    );
    const layouts = fc.record(
      {
        hexes: fc.dictionary(hex, spec),
        harbors: fc.dictionary(edge, fc.constantFrom(...HARBORS, 'random')),
        tokens: fc.dictionary(fc.oneof(hex, corner, edge), fc.array(fc.oneof(id, fc.record({ kind: id, face: id })))),
        pieces: fc.array(fc.record({ roads: fc.array(edge), ships: fc.array(edge), cities: fc.array(corner) }), {
          maxLength: 8,
        }),
        robber: hex,
        pirate: hex,
      },
      some,
    );
    const holds = (layout: Partial<Layout>) => {
      const scene = draw(layout, { showLabels: true, showRegions: true });
      const shapes = [...scene.drawings, scene.picture].flatMap(flat);
      expect(JSON.stringify(shapes.map(({ attributes }) => attributes))).not.toMatch(/NaN|Infinity|undefined|null/);
      const ids = scene.drawings.map(({ attributes }) => `#${attributes.id}`);
      const { x, y, width, height } = scene.box;
      for (const use of shapes.filter(({ tag }) => tag === 'use')) {
        expect(ids).toContain(use.attributes.href);
        const [atX, atY] = position(use);
        expect(atX > x && atX < x + width && atY > y && atY < y + height).toBe(true);
      }
      for (const { children = [] } of shapes) {
        const keys = children.flatMap(({ key }) => key ?? []);
        expect(new Set(keys).size).toBe(keys.length);
      }
    };
    fc.assert(fc.property(layouts, holds), { seed: 1, numRuns: 80 });
  });
});

describe('the art', () => {
  it.each([
    [2, 1],
    [5, 4],
    [6, 5],
    [8, 5],
    [11, 2],
  ])('gives a %i its %i pips, red for 6 and 8', (number, pips) => {
    const dots = numberArt(number).children?.at(-1);
    expect(moves(dots)).toBe(pips);
    expect(dots?.attributes.stroke === RED).toBe(pips === 5);
  });

  const eight = [0, 1, 2, 3, 4, 5, 6, 7];
  const table = { icon: 'star', faces: { best: { count: 1, icon: 'crown' } } } as const;
  it.each([
    ...PIECES.map((piece): [string, Shape[]] => [`each seat's ${piece}`, eight.map((seat) => pieceArt(piece, seat))]),
    ['terrains', STANDARD_TERRAINS.map(({ id }) => terrainArt(id, undefined))],
    ['the tiles of regions', eight.slice(0, 7).map(regionArt)],
    ['the emblems of regions', Array.from({ length: 50 }, (_, index) => regionEmblem(index))],
    ['icons', ICONS.map((icon) => iconArt(icon, '#000000', 24))],
    ['the sides of a token', [true, false].map((faceUp) => tokenArt({ kind: 'prize', faceUp }, table))],
  ])('tells %s apart without color', (_, shapes) => {
    expect(new Set(shapes.map(forms)).size).toBe(shapes.length);
  });

  it("shows a face's value, up or down, to a viewer who knows it, and only if its table asks", () => {
    const shown = (value: number, faceUp: boolean, showValue: boolean) =>
      tokenArt({ kind: 'prize', face: 'only', faceUp }, { showValue, faces: { only: { count: 1, value } } });
    expect(shown(4, true, true)).not.toEqual(shown(9, true, true));
    expect(shown(4, false, true)).not.toEqual(shown(9, false, true));
    expect(shown(4, false, true)).not.toEqual(shown(4, true, true));
    expect(shown(4, false, false)).toEqual(shown(9, false, false));
    expect(shown(4, true, false)).toEqual(shown(9, true, false));
  });

  it("shows a face's icon only while it is up", () => {
    const shown = (faceUp: boolean, face?: string) => tokenArt({ kind: 'prize', face, faceUp }, table);
    expect(shown(false, 'best')).toEqual(shown(false));
    expect(shown(true, 'best')).not.toEqual(shown(true));
  });
});

describe('the rates on harbor signs', () => {
  it('come from the scenario, then its overlays, then the standard game', () => {
    const overlays = [{ id: 'cheap', title: 'Cheap', settings: { tradeRates: { generic: 2, special: 1 } } }];
    expect(statedRates(scenarioWith({}))).toEqual({ generic: 3, special: 2 });
    expect(statedRates(scenarioWith({}, { overlays, settings: { tradeRates: { generic: 5 } } }))).toEqual({
      generic: 5,
      special: 1,
    });
  });

  it('are left open where an expression decides', () => {
    expect(statedRates(scenarioWith({}, { settings: { tradeRates: { generic: 'players' } } })).generic).toBeUndefined();
  });
});
