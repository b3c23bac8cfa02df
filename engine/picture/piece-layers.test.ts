import { describe, expect, it } from 'vitest';
import { EVENT_FACES, GOODS, TRACKS } from '../../scenario-schema/format/names.ts';
import { tokenArt } from './art/counters.ts';
import { knightArt, merchantArt, metropolisArt } from './art/knightly.ts';
import { resourceArt } from './art/resources.ts';
import { eventDieArt } from './art/tracks.ts';
import { sceneOf } from './scene.ts';
import { forms, layer, position, stamped } from './testing/scenes.ts';

const EMPTY = {
  hexes: { '0,0': { terrain: 'hills', number: 5 } },
  harbors: {},
  tokens: {},
  pieces: {},
  robber: null,
  pirate: null,
};
const draw = (view, options) => sceneOf({ ...EMPTY, ...view }, undefined, options);
const distance = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);
const SEATS = [0, 1, 2, 3, 4, 5, 6, 7];

describe('the art of Cities & Knights', () => {
  it.each([
    [
      'knights',
      SEATS.flatMap((seat) =>
        [1, 2, 3].flatMap((strength) => [true, false].map((active) => knightArt(seat, strength, active))),
      ),
    ],
    ['merchants', SEATS.map((seat) => merchantArt(seat))],
    ['metropolises', TRACKS.map(metropolisArt)],
    ['faces of the event die', EVENT_FACES.map(eventDieArt)],
    ['goods', GOODS.map(resourceArt)],
  ])('tells %s apart without color', (_, shapes) => {
    expect(new Set(shapes.map(forms)).size).toBe(shapes.length);
  });

  it('lays a pillaged city on its side', () => {
    const pieces = { '0,0,N': { piece: 'settlement', seat: 1, toppled: true } };
    expect(stamped(draw({ pieces }), 'pieces')).toEqual(['#toppled-1']);
  });

  it('stands a metropolis behind its city, a wall before it, and a knight over a road', () => {
    const pieces = {
      '0,0,N': { piece: 'city', seat: 1, wall: true, metropolis: 'trade' },
      '0,0,S': { piece: 'knight', seat: 2, strength: 3, active: true },
      '0,0,E': { piece: 'road', seat: 2 },
    };
    expect(stamped(draw({ pieces }), 'pieces')).toEqual([
      expect.stringMatching(/^#road/),
      '#metropolis-trade',
      '#city-1-0',
      '#wall-1',
      '#knight-2-3-true',
    ]);
  });
});

it('draws face-down tokens apart once their values have been seen', () => {
  const faces = { low: { count: 2, value: 1 }, high: { count: 2, value: 3 } };
  const scenario = { layouts: [], overlays: [{ id: 'o', tokens: { prize: { showValue: true, faces } } }] };
  const lying = (face) => [{ kind: 'prize', face, faceUp: false }];
  const tokens = { '0,0': lying(undefined), '0,0,N': lying('low'), '0,0,S': lying('high') };
  expect(new Set(stamped(sceneOf({ ...EMPTY, tokens }, scenario), 'tokens')).size).toBe(3);
});

describe('a hex', () => {
  it('is dimmed when it is barren, or its number is face down', () => {
    expect(stamped(draw({ hexes: { '0,0': { terrain: 'hills', numberFaceDown: true } } }), 'tiles')).toContain(
      '#barren',
    );
    expect(stamped(draw({}), 'tiles')).not.toContain('#barren');
    expect(stamped(draw({ hexes: { '0,0': { terrain: 'hills', barren: true } } }), 'tiles')).toContain('#barren');
  });

  it('shows its counters, as a corner does', () => {
    const placeCounters = { '0,0': { wear: 3, toll: -1 }, '0,0,N': { wear: 3 } };
    expect(stamped(draw({}, { placeCounters }), 'tokens')).toEqual(['#tally-3', '#tally--1', '#tally-3']);
  });

  it('never lets the robber cover a piece', () => {
    const names = draw({}).picture.children.map(({ key }) => key);
    expect(names.filter((name) => name === 'figures' || name === 'pieces')).toEqual(['figures', 'pieces']);
  });

  it('keeps the robber, the merchant, a token and its label apart', () => {
    const tokens = { '0,0': [{ kind: 'shell', faceUp: true }] };
    const scene = draw({ robber: '0,0', merchant: { at: '0,0', seat: 0 }, tokens }, { showLabels: true });
    const spots = ['figures', 'tokens', 'labels'].flatMap((name) => layer(scene, name)).map(position);
    expect(spots).toHaveLength(4);
    for (const [index, spot] of spots.entries())
      for (const other of spots.slice(index + 1)) expect(distance(spot, other)).toBeGreaterThan(55);
  });

  it.each([
    ['1,0', '0,0,E'],
    ['1,-1', '0,0,NE'],
    ['0,1', '0,0,SE'],
    ['-1,1', '0,0,SW'],
    ['-1,0', '0,0,W'],
    ['0,-1', '0,0,NW'],
  ])('at %s keeps its label clear of the pirate and a harbor sign', (sea, edge) => {
    const hexes = { [sea]: { terrain: 'sea' }, ...EMPTY.hexes };
    const scene = draw({ hexes, harbors: { [edge]: 'ore' }, pirate: sea }, { showLabels: true });
    const label = position(layer(scene, 'labels').find(({ key }) => key === sea));
    for (const other of [layer(scene, 'figures')[0], layer(scene, 'harbors')[1]])
      expect(distance(label, position(other))).toBeGreaterThan(52);
  });
});

describe('a claimed token', () => {
  const pawn = (claimedBy) => ({ kind: 'pawn', faceUp: true, claimedBy });

  it('tells its owner without color', () => {
    const shapes = [undefined, ...SEATS].map((seat) => forms(tokenArt(pawn(seat), undefined)));
    expect(new Set(shapes).size).toBe(SEATS.length + 1);
  });

  it('stands apart from the tokens of other owners on its place', () => {
    const scene = draw({ tokens: { '0,0': [pawn(0), pawn(undefined), pawn(1)] } });
    expect(new Set(stamped(scene, 'tokens')).size).toBe(3);
  });
});
