import type { Scenario } from '../../../scenario-schema/format/scenario.ts';

/** Sets nothing, so its figures are those of the normal game. The standard books are voiced and drawn with it. */
export const STANDARD_SCENARIO: Scenario = {
  format: 1,
  id: 'standard',
  title: 'Catan',
  expansions: { seafarers: 'optional', 'cities-and-knights': 'optional' },
  layouts: [
    {
      players: [3, 4, 5, 6],
      hexes: { '0,0': { terrain: 'gold', number: 5 }, '1,0': { terrain: 'sea', faceDown: true } },
    },
  ],
};
