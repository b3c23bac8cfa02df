import { describe, expect, it } from 'vitest';
import { layoutView } from './layout-view.ts';
import { scenarioWith } from './testing/scenarios.ts';

describe('layoutView', () => {
  it('gives places their canonical names, in board order', () => {
    const view = layoutView(
      scenarioWith({
        hexes: { '0,1': {}, '1, 0': {}, '-0,0': {} },
        harbors: { '0,0,W': 'random' },
        pieces: [{}, { roads: ['0,0,NW'], cities: ['0, 0,N'] }],
        robber: '1, 0',
      }),
      0,
    );
    expect(Object.keys(view.hexes)).toEqual(['0,0', '1,0', '0,1']);
    expect(view.harbors).toEqual({ '-1,0,E': 'random' });
    expect(view.pieces).toEqual({ '0,-1,SE': { piece: 'road', seat: 1 }, '0,0,N': { piece: 'city', seat: 1 } });
    expect([view.robber, view.pirate]).toEqual(['1,0', null]);
  });

  it("lets a hex overrule its region's being face down", () => {
    const hexes = { '0,0': { region: 'fog' }, '1,0': { region: 'fog', faceDown: false } };
    const view = layoutView(scenarioWith({ hexes, regions: { fog: { faceDown: true } } }), 0);
    expect(Object.values(view.hexes).map((hex) => hex.faceDown)).toEqual([true, false]);
  });

  const secretive = scenarioWith(
    {
      hexes: {
        '0,0': { terrain: 'gold', number: 6, faceDown: true },
        '1,0': { terrain: 'hills', number: 8, numberFaceDown: true },
      },
      tokens: { '0,0,N': [{ kind: 'prize', face: 'big' }, { kind: 'prize', face: 'small', faceUp: true }, 'other'] },
    },
    { overlays: [{ id: 'prizes', title: 'Prizes', tokens: { prize: { faceDown: true, faces: {} } } }] },
  );

  it('shows the designer what lies face down', () => {
    const { hexes, tokens } = layoutView(secretive, 0);
    expect(hexes['0,0']).toMatchObject({ terrain: 'gold', number: 6, faceDown: true });
    expect(hexes['1,0'].number).toBe(8);
    expect(tokens['0,0,N'][0]).toEqual({ kind: 'prize', face: 'big', faceUp: false });
  });

  it('keeps it from the public', () => {
    const { hexes, tokens } = layoutView(secretive, 0, 'public');
    expect(hexes['0,0']).toEqual({ faceDown: true });
    expect(hexes['1,0']).toEqual({ terrain: 'hills', faceDown: false, numberFaceDown: true });
    expect(tokens['0,0,N']).toEqual([
      { kind: 'prize', faceUp: false },
      { kind: 'prize', face: 'small', faceUp: true },
      { kind: 'other', faceUp: true },
    ]);
  });

  it('is empty for a layout that is not there', () => {
    expect(layoutView(secretive, 3).hexes).toEqual({});
  });
});
