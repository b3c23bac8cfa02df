import type { Layout } from '../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';

export function scenarioWith(layout: Partial<Layout>, rest: Partial<Scenario> = {}): Scenario {
  return { format: 1, id: 'test', title: 'Test', layouts: [{ players: [3], hexes: {}, ...layout }], ...rest };
}

/** `side` rows of `side` hexes, all land. */
export function squareOfHexes(side: number): Layout['hexes'] {
  const terrains = ['forest', 'hills', 'pasture', 'fields', 'mountains'];
  const numbers = [3, 4, 5, 6, 8, 9, 10];
  const hexes: Layout['hexes'] = {};
  for (let index = 0; index < side * side; index++) {
    const r = Math.floor(index / side);
    const q = (index % side) - Math.floor(r / 2);
    hexes[`${q},${r}`] = { terrain: terrains[(index + r * 2) % 5], number: numbers[index % 7] };
  }
  return hexes;
}
