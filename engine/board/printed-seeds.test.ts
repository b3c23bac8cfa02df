import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playerCountsOf } from '../../scenario-schema/format/scenario.ts';
import { fingerprintOfValue } from '../../scenario-schema/share/fingerprint.ts';
import { dealOf } from '../examples/testing/survey.ts';
import { bundled } from '../testing/scenarios.ts';
import { PINNED_SEEDS, tablesOf } from './testing/pinned.ts';

const IDS = readdirSync(new URL('../../public/scenarios/', import.meta.url)).map((name) => name.replace('.json', ''));

const listed = (holders, word) =>
  Object.entries(holders)
    .map(([name, each]) => `${name} ${word(each)}`)
    .join('; ');

function printed(scenario, setup) {
  const { hexes, harbors, tokens, piles, numberPiles, robber } = dealOf(scenario, setup);
  return {
    hexes: Object.values(hexes)
      .map(({ terrain, number = '' }) => terrain + number)
      .join(' '),
    harbors: listed(harbors, String),
    tokens: listed({ ...tokens, ...piles }, (all) => all.map(({ face }) => face)),
    numberPiles: listed(numberPiles, String),
    robber,
  };
}

/*
 * A regression pin: these deals were recorded from the engine, not derived from the rules. Organizers print seeds, so a
 * difference here is a fault in the engine or an edit to a bundled board. Never record them anew to make this pass.
 */
test.each(IDS.flatMap((id) => PINNED_SEEDS.map((seed) => [id, seed])))(
  '%s deals the same board in every release for the seed %s',
  (id, seed) => {
    const scenario = bundled(id);
    const counts = playerCountsOf(scenario);
    expect(printed(scenario, { players: counts.includes(4) ? 4 : counts[0], seed })).toMatchSnapshot();
  },
);

test.each(IDS)('%s deals the same boards in every release at each of its tables', (id) => {
  const scenario = bundled(id);
  const digests = tablesOf(scenario).map((table) => [
    [table.players, ...(table.with ?? [])].join(' '),
    PINNED_SEEDS.map((seed) => fingerprintOfValue(printed(scenario, { ...table, seed }))).join(' '),
  ]);
  expect(Object.fromEntries(digests)).toMatchSnapshot();
});

test('a seed deals the same as a number and as the text that a link carries', () => {
  const base = bundled('base');
  expect(printed(base, { players: 4, seed: '42' })).toEqual(printed(base, { players: 4, seed: 42 }));
});
