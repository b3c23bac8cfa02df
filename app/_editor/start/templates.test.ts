import { describe, expect, test } from 'vitest';
import { playGames } from '../../../engine/playtest/playtest.ts';
import { checkScenario } from '../../../engine/setup/check-scenario.ts';
import { compile } from '../../../engine/setup/compile.ts';
import { catalogIn } from './build-catalog.ts';

const { templates } = catalogIn('en');
const play = (scenario, players, games) =>
  playGames(compile(scenario, { players }), { bots: ['planner'], seed: 'templates', maxTurns: 1000 }, 0, games);
const read = (id) => checkScenario(templates.find((template) => template.id === id).text);

describe.each(templates.filter(({ blank }) => !blank))('the template $id', ({ id, players }) => {
  test('has no problem, and is played to a win at each table', () => {
    const { scenario, problems } = read(id);
    expect(problems).toEqual([]);
    for (const count of players) expect(play(scenario, count, 1).finished).toBe(1);
  });
});

test('the classic island has the hexes and numbers of the standard game', () => {
  const [{ regions, harbors }] = read('classic').scenario.layouts;
  expect(regions.island.terrains).toEqual({ forest: 4, pasture: 4, fields: 4, hills: 3, mountains: 3, desert: 1 });
  expect(regions.island.numbers).toEqual({ 2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 8: 2, 9: 2, 10: 2, 11: 2, 12: 1 });
  expect(Object.keys(harbors)).toHaveLength(9);
});

test('the large island has those of the game for five and six', () => {
  const { terrains, numbers } = read('classic-large').scenario.layouts[0].regions.island;
  expect(terrains).toEqual({ forest: 6, pasture: 6, fields: 6, hills: 5, mountains: 5, desert: 2 });
  expect(numbers).toEqual({ 2: 2, 3: 3, 4: 3, 5: 3, 6: 3, 8: 3, 9: 3, 10: 3, 11: 3, 12: 2 });
});

test('no seat of three is far ahead or behind on the small island', () => {
  // The five points that the lab lets pass, and two standard deviations of 1.5 for a sample of this size.
  const { wins } = play(read('small-island').scenario, 3, 1000);
  for (const won of wins) expect(Math.abs(won / 10 - 100 / 3)).toBeLessThan(8);
});

test('nor is either seat of two', () => {
  // Half of 300 games is 150, give or take three standard deviations of 8.7.
  expect(Math.abs(play(read('small-island').scenario, 2, 300).wins[0] - 150)).toBeLessThan(26);
});

test('a blank sea can be edited, and lacks only land', () => {
  const blanks = templates.filter(({ blank }) => blank);
  expect(blanks.map(({ hexes }) => hexes)).toEqual([37, 61, 91]);
  for (const { id } of blanks) {
    const { shaped, problems } = read(id);
    expect(shaped).toBeDefined();
    expect(problems.map(({ path }) => path)).toEqual(['/layouts/0/hexes']);
  }
});
