import { describe, expect, test } from 'vitest';
import { wordFinding } from '../problems/messages.ts';
import { faultsOf, overlayWith, scenarioWith } from '../testing/scenarios.ts';
import { readRecord } from './read-record.ts';
import { validateScenario } from './validate.ts';
import { validateMove } from './validate-move.ts';

const rule = (fields) => overlayWith({ rules: [{ id: 'r', ...fields }] });
const effect = (fields) => rule({ when: 'rolled', do: [fields] });
const hex = (fields) => scenarioWith({}, { hexes: { '0,0': { terrain: 'forest', number: 8, ...fields } } });

describe('one slip gives one sentence', () => {
  test.each([
    [scenarioWith({ title: undefined }), '"title" is missing here.'],
    [scenarioWith({ title: undefined, titel: 'A' }), '"titel" means nothing here. Did you mean "title"?'],
    [scenarioWith({ title: 5 }), '"title" must be text in quotes, or a table in curly brackets, not 5.'],
    [scenarioWith({ title: { English: 'A' } }), '"English" is not a language code'],
    [scenarioWith({ id: 'my map' }), '"my map" is not a usable id.'],
    [scenarioWith({ format: '1' }), 'Write this number without quotes: 1.'],
    [scenarioWith({ format: null }), 'null is not allowed here. Write 1.'],
    [scenarioWith({ layouts: [] }), 'This needs at least one entry.'],
    [scenarioWith({ expansions: { seafarers: 'requird' } }), 'one of: required, optional. Did you mean "required"?'],
    [scenarioWith({ settings: { bank: { wood: 9 } } }), '"wood" means nothing here. Did you mean "lumber"?'],
    [scenarioWith({ settings: { bank: { paper: 9 } } }), 'What can go here: lumber, brick, wool, grain, ore.'],
    [scenarioWith({ settings: { victoryPoints: 0 } }), '"victoryPoints" must be from 1 to 1000, not 0.'],
    [scenarioWith({ settings: { handLimit: 7.5 } }), 'must be a whole number, or an expression in quotes, not 7.5.'],
    [scenarioWith({}, { players: [3, 3] }), 'This list has 3 twice.'],
    [scenarioWith({}, { players: [9] }), 'This must be from 2 to 8, not 9.'],
    [scenarioWith({}, { harbors: { '0,0,N': 'ore' } }), '"0,0,N" is not an edge.'],
    [hex({ number: 7 }), '7 is not allowed here. Write one of: 2, 3, 4, 5, 6, 8, 9, 10, 11, 12.'],
    [hex({ number: '8' }), 'Write this number without quotes: 8.'],
    [rule({ when: 'roled', do: [] }), 'Did you mean "rolled"?'],
    [rule({ if: true }), 'A rule needs one of these keys'],
    [rule({ forbids: 'build' }), 'Did you mean "forbid"?'],
    [rule({ when: 'rolled', forbid: 'build', do: [] }), 'This rule has both "when" and "forbid".'],
    [rule({ forbid: 'build', if: '1'.repeat(2001) }), 'longer than the limit of 2000 characters'],
    [effect({ explode: 1, to: 'seat' }), 'There is no effect called "explode".'],
    [effect({ if: true, give: { ore: 1 } }), 'put "give" in the "do" of the "if"'],
    [effect('give'), 'This must be a table in curly brackets, not "give".'],
    [effect({ if: true, do: [{ later: [{ give: { or: 1 } }] }] }), '"or" means nothing here. Did you mean "ore"?'],
    [overlayWith({ icon: { path: '"><script>' } }), 'is not SVG path data'],
  ])('$1', (scenario, sentence) => {
    expect(validateScenario(scenario).map(wordFinding)).toEqual([expect.stringContaining(sentence)]);
  });

  test('a scenario is held to its own size inside a record, and as a value', () => {
    const scenario = scenarioWith({ notes: 'ñ'.repeat(2 ** 20) });
    expect(faultsOf(scenario)).toEqual(['tooLarge ']);
    const record = { record: 1, engine: '1', scenario, players: 3, with: [], options: {}, seed: '1', moves: [] };
    expect(readRecord(JSON.stringify(record)).problems).toMatchObject([{ code: 'tooLarge', path: '/scenario' }]);
  });

  test('a value that holds itself is too deep', () => {
    const scenario = scenarioWith();
    scenario.notes = scenario;
    expect(validateScenario(scenario)).toMatchObject([{ code: 'tooDeep' }]);
  });
});

describe('a misshapen part', () => {
  test('hides no fault of a sound part, and shifts no path', () => {
    const rules = [
      { id: 'a', wen: 'rolled' },
      { id: 'b', when: 'rolled', do: [{ pik: 1 }, { pick: 'rol' }] },
    ];
    const hexes = { '0,0': { region: 'isle', number: 7 }, '1,0': { terrain: 'see' } };
    expect(faultsOf(overlayWith({ rules }, { title: undefined }, { hexes, regions: { isle: {} } }))).toEqual([
      'missingKey ',
      'notAChoice layouts/0/hexes/0,0/number',
      'unknownRuleShape overlays/0/rules/0/wen',
      'unknownEffect overlays/0/rules/1/do/0/pik',
      'unknownName layouts/0/hexes/1,0/terrain',
      'tooFewTerrains layouts/0/regions/isle',
      'unknownWord overlays/0/rules/1/do/1/pick',
    ]);
  });

  const dealt = { '0,0': { region: 'isle' } };
  const isle = { terrains: { forest: 1 }, numbers: { 5: 1 } };
  const coin = { coin: { faces: { one: { count: 1 } } } };
  const counting = [{ id: 'r', forbid: 'build', if: "corner.counter('visits', seat) > 0" }];

  test.each([
    ['a terrain key', scenarioWith({}, { hexes: { '0,0': { terain: 'sea' } } })],
    ['the regions', scenarioWith({}, { hexes: dealt, regons: { isle } })],
    ['a table', scenarioWith({}, { hexes: dealt, regions: { isle: { ...isle, terrains: { forest: '1' } } } })],
    ['a hex name', scenarioWith({}, { hexes: { '0;0': dealt['0,0'] }, regions: { isle }, robber: '0,0' })],
    ['the players', scenarioWith({ examples: [{ title: 'A', players: 3, steps: [] }] }, { players: '3-4' })],
    ['the tokens', overlayWith({ tokns: coin }, {}, { tokens: { '0,0': ['coin'] } })],
    ['a counter', overlayWith({ counters: { visits: { of: 'corner', perSeat: 'yes' } }, rules: counting })],
    ['an option', overlayWith({ options: { size: { type: 'integer' } } }, { options: { 'house.size': 2 } })],
    ['a let', rule({ when: 'rolled', do: [{ let: 'n', bee: 1 }, { pick: 'n' }] })],
  ])('in %s has no echo', (_, scenario) => expect(faultsOf(scenario)).toHaveLength(1));
});

describe('moves', () => {
  test('sound ones pass', () => {
    expect(validateMove({ type: 'roll', dice: [3, 4] })).toEqual([]);
    expect(validateMove({ type: 'build', piece: 'road', at: '0,0,W' })).toEqual([]);
  });

  test.each([
    [null, 'This must be a table in curly brackets, not null.'],
    [{}, '"type" is missing here.'],
    [{ type: 'endturn' }, 'Did you mean "endTurn"?'],
    [{ type: 'build', piece: 'road' }, '"at" is missing here.'],
    [{ type: 'roll', dice: [3, 7] }, 'This must be from 1 to 6, not 7.'],
    [{ type: 'roll', dice: [1, 2, 3] }, 'This can have at most 2 entries.'],
  ])('%j is refused', (move, sentence) => {
    expect(validateMove(move).map(wordFinding)).toEqual([expect.stringContaining(sentence)]);
  });
});

describe('records', () => {
  const moves = [{ seat: 0, move: { type: 'endTurn' } }];
  const record = {
    record: 1,
    engine: '1',
    scenario: scenarioWith(),
    players: 3,
    with: [],
    options: {},
    seed: 5,
    moves,
  };
  const faults = (fields) =>
    readRecord(JSON.stringify({ ...record, ...fields })).problems.map(({ code, path }) => `${code} ${path}`);

  test('a sound one is read', () => expect(readRecord(JSON.stringify(record))).toEqual({ record, problems: [] }));

  test('faults are found in its moves and in its scenario', () => {
    expect(faults({ moves: [{ seat: 0, move: {} }], scenario: scenarioWith({}, { robber: '5,5' }) })).toEqual([
      'offBoard /scenario/layouts/0/robber',
      'missingKey /moves/0/move',
    ]);
  });

  test('another file, or a newer record, is refused', () => {
    expect(faults({ record: undefined })).toEqual(['notRecord ']);
    expect(faults({ record: 2 })).toEqual(['newerFormat /record']);
  });
});
