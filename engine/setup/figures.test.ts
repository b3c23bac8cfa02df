import { describe, expect, test } from 'vitest';
import { ask } from '../overlay/testing/probe.ts';
import { position } from '../testing/match.ts';
import { houseRules, island } from '../testing/scenarios.ts';
import { figuresOf } from './figures.ts';

const overlayOf = (id, fields) => houseRules([], { id, ...fields });

describe('options', () => {
  const overlay = houseRules([{ id: 'bonus', enabled: 'bonus > 0', adjust: 'points', to: 'value + bonus' }], {
    options: { bonus: { type: 'number', default: 1, min: 0, max: 9 }, mix: { type: 'mix', token: 'coin' } },
    tokens: { coin: { faces: { gold: { count: 'bonus * 2', value: 'players' }, tin: { count: 3 } } } },
  });
  const withOptions = (options) => island({}, { overlays: [overlay], options });

  test("the table's value stands over the file's, and that over the default", () => {
    const points = (inFile, options) => position(withOptions(inFile), [], { options }).each('points')[0];
    const inFile = { 'house.bonus': 'players + 1' };
    expect([points({}), points(inFile), points(inFile, { bonus: 7 })]).toEqual([1, 4, 7]);
  });

  test('they switch rules and set counts, and a mix changes only the faces that it names', () => {
    expect(figuresOf(withOptions({ bonus: 0 })).ruleKeys).toEqual([]);
    expect(figuresOf(withOptions({ bonus: 2 }), { players: 5, options: { mix: { tin: 0 } } }).faces).toEqual([
      { kind: 'coin', id: 'gold', count: 4, value: 5 },
      { kind: 'coin', id: 'tin', count: 0, value: 0 },
    ]);
  });

  test.each([
    [{ type: 'boolean', default: true }, 'chosen'],
    [
      { type: 'choice', choices: { calm: 'Calm', wild: 'Wild' }, default: 'wild' },
      "chosen == 'wild' && chosen != 'calm'",
    ],
    [{ type: 'resource', default: 'ore' }, "chosen == 'ore'"],
    [{ type: 'area', default: 'core' }, "area(chosen).first == '0,0'"],
    [{ type: 'areas', default: ['core'] }, "chosen.some(a => hex('0,0').in(a))"],
    [{ type: 'numbers', default: [2, 12] }, 'chosen.sum(n => n) == 14'],
  ])('a rule reads %j', (chosen, condition) => {
    const overlays = [houseRules([{ id: 'reads', adjust: 'points', if: condition, to: 5 }], { options: { chosen } })];
    expect(
      ask(position(island({ '0,0': { terrain: 'desert', tags: ['core'] } }, { overlays }), []), 'seat(0).points'),
    ).toBe(5);
  });

  test.each([
    [{ players: 9 }, 'noLayout'],
    [{ with: ['seafarers'] }, 'expansionNotOffered'],
    [{ options: { bonsu: 1 } }, 'unknownOption'],
    [{ options: { bonus: 10 } }, 'badOptionValue'],
    [{ options: { bonus: 'players * 2' } }, 'valueOutOfRange'],
    [{ options: { victoryPoints: '1 / 0' } }, 'valueFault'],
  ])('asking for %j is a fault of the request, not of the file', (setup, code) => {
    expect(() => figuresOf(withOptions({}), setup)).toThrow(
      expect.objectContaining({ name: 'SetupError', findings: [expect.objectContaining({ code, path: [] })] }),
    );
  });
});

describe('settings', () => {
  const [quick, long] = [
    overlayOf('quick', { settings: { victoryPoints: 8 } }),
    overlayOf('long', { settings: { victoryPoints: 13, handLimit: 9 } }),
  ];

  test('two overlays that disagree conflict, in either order, and both are named', () => {
    expect(() => figuresOf(island({}, { overlays: [quick, long] }))).toThrow(
      '"quick" sets victoryPoints to 8, and "long" sets it to 13',
    );
    expect(() => figuresOf(island({}, { overlays: [long, quick] }))).toThrow(
      '"long" sets victoryPoints to 13, and "quick" sets it to 8',
    );
  });

  test('the scenario settles a conflict, and the table overrules the scenario', () => {
    const scenario = island({}, { overlays: [quick, long], settings: { victoryPoints: 11 } });
    expect(figuresOf(scenario).settings).toMatchObject({ victoryPoints: 11, handLimit: 9 });
    expect(figuresOf(scenario, { options: { victoryPoints: 5 } }).settings.victoryPoints).toBe(5);
  });

  test('overlays that say the same in other words agree', () => {
    const overlays = [
      overlayOf('one', { settings: { victoryPoints: 8, founding: { rounds: [{ reverse: true, collect: true }] } } }),
      overlayOf('two', {
        settings: { victoryPoints: '2 * 4', founding: { rounds: [{ collect: true, reverse: true }] } },
      }),
    ];
    expect(figuresOf(island({}, { overlays })).settings.victoryPoints).toBe(8);
  });

  test('a price that is given is whole, and the other prices stay', () => {
    const { costs } = figuresOf(island({}, { settings: { costs: { road: { ore: 1 } } } })).settings;
    expect([costs.road, costs.city]).toEqual([{ ore: 1 }, { grain: 2, ore: 3 }]);
  });
});
