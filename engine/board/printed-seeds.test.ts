import { expect, test } from 'vitest';
import { dealOf } from '../examples/testing/survey.ts';
import { bundled } from '../testing/scenarios.ts';

const listed = (holders, word) =>
  Object.entries(holders)
    .map(([name, each]) => `${name} ${word(each)}`)
    .join('; ');

/*
 * A regression pin: these deals were recorded from the engine, not derived from the rules. Organizers print seeds, so a
 * difference here is a fault in the engine or an edit to a bundled board. Never record them anew to make this pass.
 */
test.each(['base', 'treasure-islands'].flatMap((id) => [0, 42, 'spring-open'].map((seed) => [id, seed])))(
  '%s deals the same board in every release for the seed %s',
  (id, seed) => {
    const { hexes, harbors, tokens, piles, numberPiles, robber } = dealOf(bundled(id), { players: 4, seed });
    expect({
      hexes: Object.values(hexes)
        .map(({ terrain, number = '' }) => terrain + number)
        .join(' '),
      harbors: listed(harbors, String),
      tokens: listed({ ...tokens, ...piles }, (all) => all.map(({ face }) => face)),
      numberPiles: listed(numberPiles, String),
      robber,
    }).toMatchSnapshot();
  },
);
