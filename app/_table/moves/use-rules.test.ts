import { expect, test } from 'vitest';
import { routesFor } from '../../_ui/routes.ts';
import { rulesAddress } from './use-rules.ts';

const facts = { options: { 'house.price': 3, 'house.areas': ['east', 'west'], 'house.usual': 1 } };
const opening = { players: 5, with: ['cities-and-knights'], options: { price: 3, 'house.areas': ['east', 'west'] } };
const addressFrom = (origin) => rulesAddress({ opening, origin, facts }, routesFor('es'));
const TABLE = 'players=5&with=cities-and-knights&house.price=3&house.areas=east%2Cwest';

test('a rule is linked on the page of this very table, bundled or a draft', () => {
  expect(addressFrom({ scenario: 'base' })).toBe(`/es/rules/base/?${TABLE}`);
  expect(addressFrom({ draft: 'a1' })).toBe(`/es/rules/?draft=a1&${TABLE}`);
  expect(addressFrom({})).toBeUndefined();
});
