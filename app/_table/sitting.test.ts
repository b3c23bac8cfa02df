import { expect, test } from 'vitest';
import { bundled, changed } from '../../engine/rulebook/testing/books.ts';
import { addressOf, wishesIn } from './address.ts';
import { newSitting, playsAlike, underRules } from './sitting.ts';

const islands = bundled('treasure-islands');
const sittingAt = (search, scenario = islands) => newSitting(scenario, {}, wishesIn(new URLSearchParams(search)));
const playersOf = ({ seats }) => seats.map(({ player }) => player);

test('an address that says nothing, or nonsense, seats a usual table', () => {
  expect(playersOf(sittingAt(''))).toEqual(['person', 'planner', 'planner', 'planner']);
  const { opening, seats } = sittingAt('players=99&with=x&options={"gone.option":1,"victoryPoints":null}&seats=x');
  expect(opening).toMatchObject({ players: 4, with: [] });
  expect(opening.options).toEqual({});
  expect(playersOf({ seats })).toEqual(Array(4).fill('planner'));
  expect(sittingAt('options={').opening.options).toEqual({});
});

test('a game’s address deals it again', () => {
  const options = { victoryPoints: 9, 'treasures.barrenHexesPay': true };
  const sitting = sittingAt(
    `seats=random,person,person&with=cities-and-knights&seed=a%26b&options=${JSON.stringify(options)}`,
  );
  expect(sitting.opening).toMatchObject({ players: 3, with: ['cities-and-knights'], seed: 'a&b', options });
  expect({ ...sittingAt(addressOf(sitting)), id: sitting.id }).toEqual(sitting);
});

test('a replay drops what the changed scenario lacks, and leaves the first game its place', () => {
  const sitting = sittingAt('with=cities-and-knights&options={"treasures.barrenHexesPay":true,"victoryPoints":9}');
  const plain = changed('base', (scenario) => Object.assign(scenario, { expansions: {} }));
  const replayed = underRules(sitting, plain);
  expect([replayed.opening.with, replayed.opening.options]).toEqual([[], { victoryPoints: 9 }]);
  expect(replayed.id).not.toBe(sitting.id);
  expect(underRules(replayed, islands).id).toBe(replayed.id);
});

test('a new example does not outdate a game, but a new setting does', () => {
  expect(playsAlike(islands, { ...islands, examples: [] })).toBe(true);
  expect(playsAlike(islands, { ...islands, settings: { victoryPoints: 5 } })).toBe(false);
});
