import { describe, expect, it } from 'vitest';
import { changedPlaces, compareScenarios, isLayoutChanged } from './compare-scenarios.ts';

const rule = (id, to) => ({ id, text: id, adjust: 'production', to });
const original = () => ({
  format: 1,
  id: 'isle',
  title: 'Isle',
  settings: { victoryPoints: 10 },
  layouts: [
    {
      players: [3, 4],
      hexes: { '0,0': { terrain: 'forest', number: 8 }, '1,0': { region: 'home' } },
      regions: { home: { terrains: { hills: 1 } } },
      harbors: { '0,0,W': 'ore' },
    },
    { players: [5], hexes: { '0,0': { terrain: 'gold' } } },
  ],
  overlays: [
    { id: 'one', title: 'One', rules: [rule('a', 0), rule('b', 1)] },
    { id: 'two', title: 'Two' },
  ],
});

function after(change) {
  const changed = original();
  change(changed);
  return compareScenarios(original(), changed);
}
const brief = (list) => list.map(({ how, key }) => `${how} ${key}`);

describe('comparing scenarios', () => {
  it('sees nothing in the order of keys or layouts, or in the side from which an edge is named', () => {
    const { layouts, ...rest } = after((scenario) => {
      scenario.layouts[0].hexes = { '1,0': { region: 'home' }, '0,0': { number: 8, terrain: 'forest' } };
      scenario.layouts[0].harbors = { '-1,0,E': 'ore' };
      scenario.layouts.reverse();
    });
    expect(layouts.map(isLayoutChanged)).toEqual([false, false]);
    expect(rest).toEqual({ overlays: [], overlaysReordered: false });
  });

  it('finds what came, went and changed on a board', () => {
    const [layout] = after(({ layouts: [first] }) => {
      first.hexes = { '0,0': { terrain: 'forest', number: 9 }, '0,1': { terrain: 'sea' } };
      first.harbors = {};
      first.tokens = { '0,0,N': ['coin'] };
      first.regions.home.terrains.hills = 0;
      first.robber = null;
    }).layouts;
    expect(brief(layout.hexes)).toEqual(['changed 0,0', 'added 0,1', 'removed 1,0']);
    expect(changedPlaces(layout)).toEqual(['0,0', '0,1', '1,0', '-1,0,E', '0,0,N']);
    expect([brief(layout.regions), layout.fields]).toEqual([['changed home'], ['robber']]);
  });

  it('pairs layouts by their players, else by their hexes', () => {
    const pairs = (change) => after(change).layouts.map((layout) => [layout.before, layout.after]);
    expect(pairs(({ layouts }) => Object.assign(layouts[1], { players: [6] }))).toEqual([
      [0, 0],
      [1, 1],
    ]);
    expect(pairs(({ layouts }) => Object.assign(layouts[1], { players: [6], hexes: {} }))).toEqual([
      [0, 0],
      [undefined, 1],
      [1, undefined],
    ]);
  });

  it('finds rules and the order of overlays', () => {
    const changes = after((scenario) => {
      scenario.overlays[0].rules = [rule('b', 2), rule('c', 0)];
      scenario.overlays.reverse();
    });
    expect(brief(changes.overlays)).toEqual(['changed one']);
    expect(brief(changes.overlays[0].rules)).toEqual(['changed b', 'added c', 'removed a']);
    expect(changes.overlaysReordered).toBe(true);
  });
});
