import { expect, test } from 'vitest';
import { faultsOf, overlayWith } from '../../scenario-schema/testing/scenarios.ts';
import { figuresOf } from './figures.ts';

const house = (rulings, ofScenario = []) =>
  overlayWith(
    {
      options: { strict: { type: 'boolean', default: true } },
      tokens: { shell: { faces: { pearl: { count: 1 } } } },
      rules: [{ id: 'toll', text: 'Pay a toll.', enabled: 'strict', when: 'rolled', do: [] }],
      rulings,
    },
    { rulings: ofScenario },
  );
const ruling = (id, fields) => ({ id, mark: 'ruling', text: 'So be it.', ...fields });

test('a ruling holds while its condition does and its rule is in play', () => {
  const scenario = house(
    [ruling('a', { rule: 'toll' }), ruling('b', { enabled: '!strict' }), ruling('c', { token: 'shell' })],
    [ruling('a', { rule: 'house/toll' }), ruling('d', { enabled: 'players == 3' })],
  );
  const held = (setup) => figuresOf(scenario, setup).rulings.map(({ key, rule, token }) => [key, rule ?? token]);
  expect(faultsOf(scenario)).toEqual([]);
  expect(held({ players: 4 })).toEqual([
    ['house/a', 'house/toll'],
    ['house/c', 'shell'],
    ['a', 'house/toll'],
  ]);
  expect(held({ players: 3, options: { strict: false } }).map(([key]) => key)).toEqual(['house/b', 'house/c', 'd']);
});

test('a ruling about something unknown is a warning, and is kept without it', () => {
  const scenario = house(
    [ruling('a', { rule: 'tol' }), ruling('b', { token: 'shel' })],
    [ruling('c', { rule: 'toll' })],
  );
  expect(faultsOf(scenario).sort()).toEqual([
    '(unknownName) overlays/0/rulings/0/rule',
    '(unknownName) overlays/0/rulings/1/token',
    '(unknownName) rulings/0/rule',
  ]);
  expect(figuresOf(scenario).rulings.map(({ rule, token }) => rule ?? token)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  [[ruling('a'), ruling('a')], 'declaredTwice overlays/0/rulings/1/id'],
  [[{ id: 'a', mark: 'assumed' }], '(emptyRuling) overlays/0/rulings/0'],
  [[ruling('a', { text: 'Pay {fee}.' })], '(unknownPlaceholder) overlays/0/rulings/0/text'],
  [[ruling('a', { enabled: 'seats.length > 3' })], 'notConstant overlays/0/rulings/0/enabled'],
])('a faulty ruling is reported: %#', (rulings, fault) => {
  expect(faultsOf(house(rulings))).toEqual([fault]);
});
