import { expect, test } from 'vitest';
import { wordFinding } from '../../scenario-schema/problems/messages.ts';
import { AT, scenarioWith } from '../overlay/testing/probe.ts';
import { findExampleFault } from './example-fault.ts';

const position = { seats: [{ settlements: [AT.N] }] };
const points = (count) => ({ expect: [`seat(0).points == ${count}`] });
const scenario = {
  ...scenarioWith([]),
  examples: [
    { title: 'Holds', players: 3, position, steps: [points(1)] },
    { title: 'Miscounts', players: 3, position, steps: [points(1), points(2)] },
    { title: 'Off the board', players: 3, position: { seats: [{ settlements: ['40,40,N'] }] }, steps: [points(1)] },
  ],
};

test('an example that holds has no fault', () => {
  expect(findExampleFault(scenario, 0)).toBeUndefined();
});

test('a failing step is a warning at that step, with the reason', () => {
  const fault = findExampleFault(scenario, 1);
  expect(fault).toMatchObject({ severity: 'warning', path: ['examples', 1, 'steps', 1] });
  expect(wordFinding(fault)).toBe(
    'The example "Miscounts" fails at step 2: seat(0).points == 2 does not hold: the left side is 1.',
  );
});

test('a position that cannot be set up is a warning at the position', () => {
  const fault = findExampleFault(scenario, 2);
  expect(fault.path).toEqual(['examples', 2, 'position']);
  expect(wordFinding(fault)).toMatch(/^The example "Off the board" cannot be set up: /);
});
