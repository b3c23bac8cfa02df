import { expect, test } from 'vitest';
import { edgeCorners, hexesAt } from '../../../scenario-schema/geometry/neighbors.ts';
import { compile } from '../../setup/compile.ts';
import { bundled, hexagon } from '../../testing/scenarios.ts';
import { improveBoard, reshuffleBoard } from './rearrange.ts';
import { NO_LOCKS } from './shuffling.ts';

const ALL = Object.keys(hexagon(2));
const TERRAIN_OF = { lumber: 'forest', brick: 'hills', wool: 'pasture', grain: 'fields', ore: 'mountains' };

/** Reshuffles of the standard island, and an improvement of it. */
function rearranged(constraints, locks) {
  const scenario = bundled('base');
  Object.assign(scenario.layouts[0].regions.island, { numbering: 'random', constraints });
  const rules = compile(scenario, { players: 3 });
  const locked = { ...NO_LOCKS, ...locks };
  const results = [0, 1, 2, 3, 4, 5].map((draw) => reshuffleBoard(rules, 0, locked, draw));
  results.push(improveBoard(rules, 0, locked, { shuffles: 20 }));
  expect(results.flatMap(({ unmet }) => unmet ?? [])).toEqual([]);
  return results.map(({ arrangement }) => arrangement);
}

test('a terrain that takes no red number keeps off a locked one', () => {
  for (const { hexes } of rearranged({ noRedOn: ['mountains', 'fields'] }, { numbers: ALL })) {
    const reds = Object.values(hexes).filter(({ number }) => number === 6 || number === 8);
    expect(reds.filter(({ terrain }) => terrain === 'mountains' || terrain === 'fields')).toEqual([]);
  }
});

test('a harbor keeps away from its resource where the terrains are locked', () => {
  for (const { hexes, harbors } of rearranged({ harborsAway: true }, { terrains: ALL })) {
    const beside = (edge) =>
      edgeCorners(edge).flatMap((corner) => hexesAt(corner).flatMap((at) => hexes[at]?.terrain ?? []));
    expect(Object.entries(harbors).filter(([edge, kind]) => beside(edge).includes(TERRAIN_OF[kind]))).toEqual([]);
  }
});
