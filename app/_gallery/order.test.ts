import { expect, it } from 'vitest';
import { simplestFirst } from './order.ts';

it('orders scenarios by the expansions that they need, then by their rules', () => {
  const entry = (id, expansions, rules) => ({
    id,
    scenario: { expansions, overlays: [{ rules: Array(rules).fill({}) }] },
  });
  const entries = [
    entry('both', { seafarers: 'required', 'cities-and-knights': 'required' }, 0),
    entry('long', { seafarers: 'required' }, 9),
    entry('short', { seafarers: 'required', 'cities-and-knights': 'optional' }, 2),
    entry('plain', undefined, 20),
  ];
  expect(simplestFirst(entries).map(({ id }) => id)).toEqual(['plain', 'short', 'long', 'both']);
});
