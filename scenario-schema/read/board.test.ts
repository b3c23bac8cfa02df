import { describe, expect, test } from 'vitest';
import { faultsOf, overlayWith, scenarioWith } from '../testing/scenarios.ts';
import { regionTotals } from './region-totals.ts';

const OVERLAY = {
  terrains: { lake: { roads: false, ships: true, takesNumber: true } },
  tokens: { coin: { faces: { one: { count: 5 } } } },
};
const faultsOn = (layout) => faultsOf(overlayWith(OVERLAY, {}, layout)).map((fault) => fault.replace('layouts/0/', ''));
const row = (...hexes) => Object.fromEntries(hexes.map((hex, q) => [`${q},0`, hex]));
const DEALT = { region: 'isle' };
const SEA = { terrain: 'sea' };
const DESERT = { terrain: 'desert' };

describe('hexes', () => {
  test.each([
    [{}, ['noHexes hexes']],
    [{ '1,0': SEA, '1, 0': SEA }, ['placeTwice hexes/1, 0']],
    [row({}), ['hexWithoutTerrain hexes/0,0']],
    [row({ region: 'nowhere' }), ['unknownRegion hexes/0,0/region']],
    [row({ terrain: 'swamp', number: 5 }), ['unknownName hexes/0,0/terrain']],
    [row({ terrain: 'desert', number: 5 }), ['numberOnBarren hexes/0,0/number']],
    [row({ terrain: 'lake', number: 5 }), []],
    [row({ terrain: 'forest' }), ['(hexWithoutNumber) hexes/0,0']],
  ])('%j gives %j', (hexes, faults) => expect(faultsOn({ hexes })).toEqual(faults));
});

describe('the tables of a region of three hexes', () => {
  const terrains = { forest: 2, desert: 1 };

  test.each([
    [{ terrains, numbers: { 5: 2 } }, []],
    [{ terrains: { forest: 2 }, numbers: { 5: 3 } }, ['tooFewTerrains regions/isle/terrains']],
    [{ terrains: { forest: 2, sea: 2 }, numbers: { 5: 2 } }, ['(tooManyTerrains) regions/isle/terrains']],
    [{ terrains: { forrest: 2, desert: 1 }, numbers: { 5: 2 } }, ['unknownName regions/isle/terrains/forrest']],
    [{ terrains }, ['tooFewNumbers regions/isle']],
    [{ terrains, numbers: { 5: 1 } }, ['tooFewNumbers regions/isle/numbers']],
    [{ terrains, numbers: { 5: 3 } }, ['(tooManyNumbers) regions/isle/numbers']],
    [{ terrains, numbering: 'pile', numbers: { 5: 1 } }, []],
    [{ terrains, numbering: 'spiral', numbers: { 5: 2 } }, ['orderMissing regions/isle/numbering']],
    [{ terrains, numbering: 'order', order: [5] }, ['tooFewNumbers regions/isle/order']],
    [{ terrains, numbering: 'order', order: [5, 6], numbers: { 5: 1, 6: 1 } }, []],
    [{ terrains, numbering: 'order', order: [5, 6], numbers: { 5: 2 } }, ['orderDisagrees regions/isle/order']],
    [{ terrains: { sea: 3 }, constraints: { noRedOn: ['gol'] } }, ['unknownName regions/isle/constraints/noRedOn/0']],
  ])('%j gives %j', (isle, faults) => {
    expect(faultsOn({ hexes: row(DEALT, DEALT, DEALT), regions: { isle } })).toEqual(faults);
  });

  test('a fixed terrain takes a number from the table, or is warned of if there is none', () => {
    const hexes = row({ ...DEALT, terrain: 'forest' }, { ...DEALT, terrain: 'hills' });
    expect(faultsOn({ hexes, regions: { isle: { numbers: { 5: 2 } } } })).toEqual([]);
    expect(faultsOn({ hexes, regions: { isle: { numbers: { 5: 1 } } } })).toEqual([
      'tooFewNumbers regions/isle/numbers',
    ]);
    expect(faultsOn({ hexes, regions: { isle: {} } })).toEqual([
      '(hexWithoutNumber) hexes/0,0',
      '(hexWithoutNumber) hexes/1,0',
    ]);
  });

  test('totals count the worst deal: the desert lands on the fixed number', () => {
    const hexes = row({ ...DEALT, number: 8 }, DEALT, DEALT, { ...DEALT, terrain: 'gold' }, { ...DEALT, ...SEA }, SEA);
    const layout = { players: [3], hexes, regions: { isle: { terrains, order: [4, 5] } } };
    expect(regionTotals({}, layout, 'isle')).toEqual({
      hexes: 5,
      terrainsNeeded: 3,
      terrainsListed: 3,
      numbersNeeded: 3,
      numbersListed: 2,
    });
  });
});

describe('what stands on a row of desert, desert, sea and a dealt hex', () => {
  const board = { hexes: row(DESERT, DESERT, SEA, DEALT), regions: { isle: { terrains: { sea: 1, desert: 1 } } } };
  const hidden = row({ ...DESERT, faceDown: true }, DESERT, SEA, DEALT);

  test.each([
    [{ harbors: { '1,0,E': 'ore', '0,0,W': 'ore', '2,0,E': 'ore' } }, []],
    [{ harbors: { '0,0,E': 'ore' } }, ['(harborInland) harbors/0,0,E']],
    [{ harbors: { '2,0,SE': 'ore' } }, ['(harborAtSea) harbors/2,0,SE']],
    [{ harbors: { '9,9,E': 'ore' } }, ['offBoard harbors/9,9,E']],
    [{ harbors: { '1,0,E': 'ore', '2,0,W': 'wool' } }, ['placeTwice harbors/2,0,W']],
    [{ harbors: { '1,0,E': 'random', '0,0,W': 'random' }, harborTable: { ore: 1 } }, ['tooFewHarbors harborTable']],
    [{ robber: '1, 0', pirate: '2,0' }, []],
    [{ robber: '9,9', pirate: null }, ['offBoard robber']],
    [{ robber: '2,0', pirate: '0,0' }, ['startsOnWrongTerrain robber', 'startsOnWrongTerrain pirate']],
    [{ robber: '3,0' }, ['(mayStartOnWrongTerrain) robber']],
    [{ robber: '0,0', hexes: hidden }, ['startsFaceDown robber']],
    [{ tokens: { '0,-1,S': ['coin', { kind: 'coin', face: 'one' }] } }, []],
    [{ tokens: { '9,9,N': ['coin'] } }, ['offBoard tokens/9,9,N']],
    [{ tokens: { '0,0': ['con'] } }, ['unknownName tokens/0,0/0']],
    [{ tokens: { '0,0': [{ kind: 'coin', face: 'two' }] } }, ['unknownFace tokens/0,0/0/face']],
    [{ pieces: [{}, { cities: ['0,0,N'], roads: ['9,9,E'] }] }, ['offBoard pieces/1/roads/0']],
  ])('%j gives %j', (placed, faults) => {
    expect(faultsOn({ ...board, ...placed })).toEqual(['(tooManyTerrains) regions/isle/terrains', ...faults]);
  });
});

describe('player counts', () => {
  test('each has one layout', () => {
    const layouts = [
      { players: [3, 4], hexes: row(SEA) },
      { players: [5, 4], hexes: row(SEA) },
    ];
    expect(faultsOf(scenarioWith({ layouts }))).toEqual(['playersTwice layouts/1/players/1']);
  });

  test('an example that no longer fits is a warning', () => {
    const examples = [{ title: 'A', players: 5, steps: [{ expect: ["hex('9,9').red"] }] }];
    expect(faultsOf(scenarioWith({ examples }))).toEqual([
      '(noLayout) examples/0/players',
      '(badPlace) examples/0/steps/0/expect/0',
    ]);
  });
});
