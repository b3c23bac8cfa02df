import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { neededBy } from '../format/library.ts';
import { faultsOf, overlayWith, scenarioWith } from '../testing/scenarios.ts';
import { checkLanguage } from './language.ts';

const PARTS = {
  tokens: { shell: { faces: { pearl: { count: 1 } } } },
  counters: { tide: { of: 'game' }, visits: { of: 'hex', perSeat: true } },
};
const faultsIn = (overlay, fields) =>
  faultsOf(overlayWith({ ...PARTS, ...overlay }, fields)).map((fault) => fault.replace('overlays/0/', ''));

test('every overlay of the library is sound with nothing but those that it needs', () => {
  const library = readdirSync('public/overlays').map((name) =>
    JSON.parse(readFileSync(`public/overlays/${name}`, 'utf8')),
  );
  for (const overlay of library) {
    expect(faultsOf(scenarioWith({ overlays: [...neededBy(overlay, library), overlay] })), overlay.id).toEqual([]);
  }
});

test('a table that joins must name areas of the board and faces of its own', () => {
  const joins = { along: 'nowhere', into: ['elsewhere'], filled: ['pearl', 'perl'] };
  expect(faultsIn({ tokens: { shell: { ...PARTS.tokens.shell, joins } } })).toEqual([
    'unknownName tokens/shell/joins/along',
    'unknownName tokens/shell/joins/into/0',
    'unknownFace tokens/shell/joins/filled/1',
  ]);
});

describe('effects', () => {
  const faultsOfEffects = (effects, when = 'rolled') =>
    faultsIn({ rules: [{ id: 'r', when, do: effects }] }).map((fault) => fault.replace('rules/0/do/', ''));

  test.each([
    [[{ let: 'n', be: 'roll + 1' }, { pick: 'n' }], []],
    [[{ pick: 'n' }, { rollDie: 6, as: 'n' }], ['unknownWord 0/pick']],
    [[{ let: 'n', be: 'rol' }, { pick: 'n' }], ['unknownWord 0/be']],
    [[{ let: 'roll', be: 1 }], ['nameTaken 0/let']],
    [[{ forEach: 'hexes', as: 'h', do: [{ produce: 'h' }] }, { produce: 'h' }], ['unknownWord 1/produce']],
    [[{ forEach: 'roll', as: 'n', do: [{ pick: 'n' }] }], ['needsList 0/forEach']],
    [[{ choose: 'seats', as: 's', where: '!s.won', do: [], else: [{ rob: 's' }] }], ['unknownWord 0/else/0/rob']],
    [[{ choose: { keep: 'Keep' }, as: 'w', do: [{ if: "w == 'kep'", do: [] }] }], ['unknownName 0/do/0/if']],
    [[{ give: { ore: 'seat' } }], ['wrongType 0/give/ore']],
    [[{ place: 'shel', on: 'roll' }], ['unknownName 0/place', 'wrongType 0/on']],
    [[{ build: ['road', 'castle'] }], ['unknownName 0/build/1']],
    [[{ add: 1, to: 'tide', of: 'seat' }], ['wrongCounterOwner 0']],
    [[{ add: 1, to: 'tide', for: 'seat' }], ['counterHasNoSeat 0']],
    [[{ set: 'visits', to: 1, of: 'hexes.first' }], ['counterNeedsSeat 0']],
  ])('%j gives %j', (effects, faults) => expect(faultsOfEffects(effects)).toEqual(faults));

  test('with no seat in play, an effect must name its player', () => {
    expect(faultsOfEffects([{ pick: 1 }, { pick: 1, by: 'seat(0)' }], 'setUp')).toEqual(['needsPlayer 0']);
  });
});

describe('rules', () => {
  test.each([
    [[{ adjust: 'handLimit', to: 'value + seat.points' }], []],
    [[{ adjust: 'won', to: 'seat.points' }], ['notCondition rules/0/to']],
    [[{ adjust: 'points', to: 'seat.points + 1' }], ['quantityCycle rules/0/adjust']],
    [
      [
        { adjust: 'handLimit', to: 'seat.points' },
        { adjust: 'buildingPoints', to: 'seat.handLimit' },
      ],
      ['quantityCycle rules/0/adjust', 'quantityCycle rules/1/adjust'],
    ],
    [[{ forbid: 'buyCard', if: "piece == 'road'" }], ['unknownWord rules/0/if']],
    [[{ forbid: 'buyCard', let: { a: 'b + seat.points', b: 'points', points: 1 }, if: 'a > 1' }], []],
    [[{ forbid: 'buyCard', let: { a: 'b', b: 'a' } }], ['unknownWord rules/0/let/b']],
    [[{ forbid: 'buyCard', enabled: 'roll > 2' }], ['notConstant rules/0/enabled']],
    [[{ forbid: 'buyCard', text: 'Up to {most}.' }], ['(unknownPlaceholder) rules/0/text']],
    [[{ action: 'Dive', cost: { shell: 1, gems: 1 }, do: [] }], ['unknownCost rules/0/cost/gems']],
  ])('%j gives %j', (rules, faults) => {
    expect(faultsIn({ rules: rules.map((rule, index) => ({ id: `r${index}`, ...rule })) })).toEqual(faults);
  });

  test('a name is declared once, and never over a standard one', () => {
    const rule = { id: 'r', forbid: 'buyCard' };
    expect(faultsIn({ rules: [rule, rule], terrains: { sea: { ships: true } }, piles: { supply: {} } })).toEqual([
      'declaredTwice rules/1/id',
      'declaredTwice terrains/sea',
      'declaredTwice piles/supply',
    ]);
  });
});

describe('options', () => {
  const options = {
    size: { type: 'number', default: 2, min: 1, max: 5 },
    on: { type: 'boolean', default: true },
    mode: { type: 'choice', choices: { calm: 'Calm', rough: 'Rough' }, default: 'calm' },
    rolls: { type: 'numbers' },
    where: { type: 'areas' },
    mix: { type: 'mix', token: 'shell' },
  };

  test('suitable values pass, by either name, and so do settings', () => {
    const values = { 'house.size': 'players - 1', on: false, mode: 'rough', rolls: [2, 12], mix: { pearl: 3 } };
    expect(faultsIn({ options }, { options: { ...values, victoryPoints: 12, 'tradeRates.bank': 3 } })).toEqual([]);
  });

  test.each([
    ['size', 6],
    ['size', 'many'],
    ['on', 1],
    ['mode', 'wild'],
    ['rolls', [7]],
    ['where', ['nowhere']],
    ['mix', { coal: 1 }],
    ['victoryPoints', 0],
  ])('%s cannot be %j', (name, value) => {
    expect(faultsIn({ options }, { options: { [name]: value } })).toEqual([`badOptionValue options/${name}`]);
  });

  test('an unknown one suggests the nearest', () => {
    const { findings } = checkLanguage(overlayWith({ ...PARTS, options }, { options: { 'house.sise': 1 } }));
    expect(findings).toMatchObject([{ code: 'unknownOption', suggestion: 'house.size' }]);
  });

  test('a name that two overlays share needs its overlay', () => {
    const overlays = ['a', 'b'].map((id) => ({ id, title: id, options: { size: options.size } }));
    expect(faultsOf(scenarioWith({ overlays, options: { size: 1, 'b.size': 1 } }))).toEqual([
      'ambiguousOption options/size',
    ]);
  });

  test('a declaration must be complete, and its default must suit it', () => {
    expect(faultsIn({ options: { a: { type: 'choice' }, b: { type: 'number', default: 9, max: 5 } } })).toEqual([
      'optionIncomplete options/a',
      'badOptionValue options/b/default',
    ]);
  });
});
