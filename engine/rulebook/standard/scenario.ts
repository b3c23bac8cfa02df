import type { Scenario } from '../../../scenario-schema/format/scenario.ts';

/**
 * The standard books are voiced and drawn with this. It sets nothing, so its figures are those of the normal game, and
 * its board has one of each thing that a rule can depend on.
 */
export const STANDARD_SCENARIO: Scenario = {
  format: 1,
  id: 'standard',
  title: 'Catan',
  expansions: { seafarers: 'optional', 'cities-and-knights': 'optional' },
  layouts: [
    {
      players: [3, 4, 5, 6],
      hexes: { '0,0': { terrain: 'gold', number: 5 }, '1,0': { region: 'fog' } },
      regions: { fog: { terrains: { forest: 1 }, numbers: { '4': 1 }, numbering: 'pile', faceDown: true } },
    },
  ],
};
