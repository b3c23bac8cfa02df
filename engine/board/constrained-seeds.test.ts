/** Organizers print seeds. If this fails, mend the dealer: never update the snapshot. */
import { expect, test } from 'vitest';
import { describeDeal } from '../game/dealt.ts';
import { deal } from '../game/game.ts';
import { compile } from '../setup/compile.ts';
import { bundled, hexagon, scenarioOf } from '../testing/scenarios.ts';

const SEEDS = [0, 1, 'cup'];
const [BASE] = bundled('base').layouts;
const HARBORS = Object.fromEntries(Object.keys(BASE.harbors).map((edge) => [edge, 'random']));

const boardOf = (hexes, regions) => scenarioOf(hexes, { layout: { players: [4], regions, harbors: HARBORS } });
const standard = (constraints, numbering = 'random') =>
  boardOf(hexagon(2, { region: 'land' }), { land: { ...BASE.regions.island, numbering, constraints } });

const SHARED = { rareApart: true, largestGroup: 1, harborsAway: true, maxCornerPips: 12, noRedOn: ['gold'] };
const HALVES = boardOf(
  Object.fromEntries(Object.keys(hexagon(2)).map((hex, index) => [hex, { region: index < 12 ? 'north' : 'south' }])),
  {
    south: {
      terrains: { forest: 2, hills: 2, gold: 1, fields: 2 },
      numbers: { 2: 1, 3: 1, 4: 1, 6: 1, 9: 1, 10: 1, 11: 1 },
      constraints: SHARED,
    },
    north: {
      terrains: { forest: 2, hills: 2, pasture: 3, fields: 2, mountains: 2, desert: 1 },
      numbers: { 3: 1, 4: 1, 5: 2, 6: 1, 8: 2, 9: 1, 10: 1, 11: 1, 12: 1 },
      constraints: { ...SHARED, desertWithin: 1, redSpread: true },
    },
  },
);

const ALONE = {
  rareApart: true,
  minCornerPips: 6,
  maxCornerPips: 11,
  noNumberTwice: true,
  redSpread: true,
  minResourcePips: 10,
  maxResourcePips: 13,
  fairShareWithin: 1,
  largestGroup: 1,
  desertWithin: 0,
  harborsAway: true,
};

function printed(scenario) {
  const ruleset = compile(scenario);
  return SEEDS.map((seed) => {
    const { hexes, harbors } = describeDeal(deal(ruleset, seed));
    const laid = Object.values(hexes).map(({ terrain, number = '' }) => `${terrain.slice(0, 2)}${number}`);
    return [...laid, ...Object.values(harbors).map((kind) => kind.slice(0, 2))].join(' ');
  });
}

function withKeysReversed(value) {
  if (typeof value !== 'object' || Array.isArray(value)) return value;
  const entries = Object.entries(value).map(([key, member]) => [key, withKeysReversed(member)]);
  return Object.fromEntries(entries.reverse());
}

test.each([
  ...Object.entries(ALONE).map(([name, limit]) => [name, standard({ [name]: limit })]),
  ['a spiral', standard({ noNumberTwice: true, largestGroup: 2, noRedOn: ['hills'] }, 'spiral')],
  ['two regions', HALVES],
])('%s deals the same boards in every release, whatever the order of keys', (_, scenario) => {
  const boards = printed(scenario);
  expect(boards).toMatchSnapshot();
  expect(printed({ ...scenario, layouts: scenario.layouts.map(withKeysReversed) })).toEqual(boards);
});
