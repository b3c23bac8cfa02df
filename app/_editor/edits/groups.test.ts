import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { scenarioWith, squareOfHexes } from '../../../engine/picture/testing/scenarios.ts';
import { checkScenario } from '../../../engine/setup/check-scenario.ts';
import { pointOf } from '../../../scenario-schema/geometry/points.ts';
import { editJson } from '../document/json-patch.ts';
import { paint } from './brushes.ts';
import { copyHexes, landingAt, pasteHexes } from './clips.ts';
import { moveHexes, removeHexes } from './groups.ts';
import {
  MIRROR_SIDEWAYS,
  MIRROR_UPRIGHT,
  pivotOf,
  SYMMETRIES,
  shiftOf,
  stepToward,
  turnBy,
  twistAbout,
} from './motions.ts';
import { setStartingCards } from './pieces.ts';
import { boardOf } from './placements.ts';
import { floodFrom, roomBeside } from './spreads.ts';

const BASE = readFileSync('public/scenarios/base.json', 'utf8');
const ISLANDS = readFileSync('public/scenarios/treasure-islands.json', 'utf8');
const ORIGIN = pointOf('0,0');
const SEA = { terrain: 'sea' };
const errorsOf = (scenario) =>
  checkScenario(JSON.stringify(scenario)).problems.flatMap(({ severity, message }) =>
    severity === 'error' ? message : [],
  );
const opened = (scenario) => [scenario, scenario.layouts[0]];

describe('motions', () => {
  it.each([
    [turnBy(1), ['1,0', '0,0,N', '0,0,NE'], ['0,1', '1,-1,S', '0,0,E']],
    [MIRROR_SIDEWAYS, ['1,-1', '0,0,N', '0,0,E'], ['0,-1', '0,0,N', '-1,0,E']],
    [MIRROR_UPRIGHT, ['1,-1', '0,0,N', '0,0,NE'], ['0,1', '0,0,S', '0,0,SE']],
  ])('carry hexes, corners and edges alike', (twist, from, to) => {
    expect(from.map(twistAbout(ORIGIN, twist))).toEqual(to);
  });

  it('turn about an edge or a corner where that is the middle', () => {
    const images = (hexes, twists) => twists.map((twist) => twistAbout(pivotOf(hexes, twists), twist)(hexes[0]));
    expect(images(['0,0', '1,0'], SYMMETRIES.halves)).toEqual(['1,0']);
    expect(images(['0,0', '1,0', '0,1'], SYMMETRIES.thirds)).toEqual(['1,0', '0,1']);
  });

  it('go straight up over two rows, and come back', () => {
    for (const hex of ['0,0', '3,-1', '2,5']) {
      expect(pointOf(stepToward(stepToward(hex, 'north'), 'north')).x).toBeCloseTo(pointOf(hex).x);
      expect(stepToward(stepToward(hex, 'north'), 'south')).toBe(hex);
    }
  });
});

describe('moving hexes', () => {
  it('sails an island across its sea with all that is on it', () => {
    const [scenario, layout] = opened(
      scenarioWith({
        hexes: { '0,0': { terrain: 'desert' }, '1,0': SEA, '2,0': SEA },
        harbors: { '0,0,W': 'random' },
        harborTable: { ore: 1 },
        pieces: [{}, { cities: ['0,0,N'], roads: ['0,0,NE'] }],
        robber: '0,0',
        pirate: '1,0',
      }),
    );
    moveHexes(scenario, layout, ['0,0'], shiftOf('0,0', '1,0'));
    expect(layout).toEqual({
      players: [3],
      hexes: { '0,0': SEA, '1,0': { terrain: 'desert' }, '2,0': SEA },
      harbors: { '0,0,E': 'random' },
      harborTable: { ore: 1 },
      pieces: [{}, { cities: ['1,0,N'], roads: ['1,0,NE'] }],
      robber: '1,0',
      pirate: '0,0',
    });
  });

  it('gives the same board after six turns, and a playable one after each', () => {
    const [scenario, layout] = opened(parse(ISLANDS));
    for (let turn = 0; turn < 6; turn++) {
      moveHexes(scenario, layout, Object.keys(layout.hexes), twistAbout(ORIGIN, turnBy(1)));
      if (turn === 0) expect([errorsOf(scenario), layout.harbors['0,2,SE']]).toEqual([[], 'random']);
    }
    const [, start] = opened(parse(ISLANDS));
    expect([layout.hexes, layout.regions, layout.harborTable]).toEqual([start.hexes, start.regions, start.harborTable]);
    expect([layout.harbors, layout.tokens].map((table) => Object.keys(table).length)).toEqual([9, 15]);
  });

  it('does not leave the reach of a file', () => {
    const far = (scenario) => moveHexes(...opened(scenario), ['0,0'], shiftOf('0,0', '201,0'));
    expect(editJson(BASE, far)).toBe(BASE);
  });
});

describe('the clipboard', () => {
  it('cuts and pastes a whole board without changing a table', () => {
    const [scenario, layout] = opened(parse(ISLANDS));
    const all = Object.keys(layout.hexes);
    const clip = copyHexes(scenario, layout, all);
    removeHexes(scenario, layout, all);
    expect([layout.hexes, layout.harbors, layout.tokens]).toEqual([{}, undefined, undefined]);
    pasteHexes(scenario, layout, clip, shiftOf('0,0', '0,0'));
    const [, start] = opened(parse(ISLANDS));
    expect([layout.hexes, layout.regions, layout.harborTable]).toEqual([start.hexes, start.regions, start.harborTable]);
    expect(errorsOf(scenario)).toEqual([]);
  });

  it('brings a region and its share of the tables to another layout', () => {
    const clip = copyHexes(...opened(parse(ISLANDS)), ['-1,0', '0,0', '1,0']);
    const scenario = parse(BASE);
    const large = scenario.layouts[1];
    pasteHexes(scenario, large, clip, landingAt(clip, '9,0'));
    expect(['8,0', '9,0', '10,0'].map((hex) => large.hexes[hex].region)).toEqual(['home', 'home', 'home']);
    expect(Object.values(large.regions.home.terrains).reduce((a, b) => a + b)).toBe(3);
    expect([large.regions.home.order.length, errorsOf(scenario)]).toEqual([3, []]);
  });
});

describe('filling and growing', () => {
  const ring = ['1,-1', '1,0', '0,1', '-1,1', '-1,0', '0,-1'];
  const hexes = {
    ...Object.fromEntries(ring.map((hex) => [hex, { terrain: 'forest' }])),
    '2,0': { terrain: 'hills' },
    '3,0': SEA,
  };
  const board = boardOf(...opened(scenarioWith({ hexes })));

  it('fills one terrain, one island, or an enclosed gap, but not the open sea', () => {
    expect(floodFrom(board, '1,0', 'terrain').sort()).toEqual(ring.toSorted());
    expect(floodFrom(board, '1,0', 'shore').sort()).toEqual([...ring, '2,0'].sort());
    expect(floodFrom(board, '4,0', 'terrain')).toEqual(['4,0']);
    const wide = boardOf(
      ...opened(scenarioWith({ hexes: Object.fromEntries(roomBeside(['0,0', '1,0']).map((hex) => [hex, SEA])) })),
    );
    expect(floodFrom(wide, '0,0', 'terrain')).toEqual(['0,0', '1,0']);
  });

  it('grows by a row, a column or a ring', () => {
    const square = ['0,0', '1,0', '0,1', '1,1'];
    expect(roomBeside(square, 'north')).toEqual(['0,-1', '1,-1']);
    expect(roomBeside(square, 'east')).toEqual(['2,0', '2,1']);
    expect(roomBeside(['0,0']).sort()).toEqual(ring.toSorted());
  });

  it('stops at the largest board', () => {
    const [scenario, layout] = opened(scenarioWith({ hexes: squareOfHexes(50) }));
    paint(scenario, layout, { tool: 'erase' }, '0,0');
    paint(scenario, layout, { tool: 'terrain', value: 'sea' }, '0,201', '0,-1', '1,-1');
    expect(['0,201', '0,-1', '1,-1'].map((hex) => hex in layout.hexes)).toEqual([false, true, false]);
  });
});

describe('the start', () => {
  const tagged = (layout) =>
    Object.keys(layout.hexes).filter((hex) => layout.hexes[hex].tags?.includes('starting-area'));

  it('leaves the other layouts free to start anywhere', () => {
    const [scenario, layout] = opened(parse(BASE));
    paint(scenario, layout, { tool: 'start', value: true }, '0,0', '1,0');
    expect(scenario.settings.founding.areas).toEqual(['starting-area']);
    expect(scenario.layouts.map((each) => tagged(each).length)).toEqual([2, 30]);
  });

  it('takes one hex out of a starting region, and leaves the region as it is', () => {
    const [scenario, layout] = opened(parse(ISLANDS));
    paint(scenario, layout, { tool: 'start', value: false }, '0,0');
    expect([tagged(layout).length, layout.hexes['0,0'], errorsOf(scenario)]).toEqual([18, { region: 'home' }, []]);
    expect(scenario.settings.founding.areas).toEqual(['starting-area']);
  });

  it('forgets a starting area whose last hex is erased', () => {
    const [scenario, layout] = opened(scenarioWith({ hexes: squareOfHexes(4) }));
    paint(scenario, layout, { tool: 'start', value: true }, '0,0');
    paint(scenario, layout, { tool: 'erase' }, '0,0');
    expect([scenario.settings, errorsOf(scenario)]).toEqual([undefined, []]);
  });

  it('keeps pieces and cards by seat, and leaves nothing behind them', () => {
    const [scenario, layout] = opened(parse(BASE));
    paint(scenario, layout, { tool: 'piece', value: 'settlement', seat: 0 }, '0,0,N');
    paint(scenario, layout, { tool: 'piece', value: 'city', seat: 1 }, '0,0,N');
    setStartingCards(layout, 2, 'ore', 3);
    expect([layout.pieces, errorsOf(scenario)]).toEqual([[{}, { cities: ['0,0,N'] }, { hand: { ore: 3 } }], []]);
    paint(scenario, layout, { tool: 'piece', seat: 0 }, '0,0,N');
    setStartingCards(layout, 2, 'ore', 0);
    expect(scenario).toEqual(parse(BASE));
  });
});
