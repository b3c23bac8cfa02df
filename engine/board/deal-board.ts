/** Deals terrains, numbers and harbors. The order of the draws is fixed for ever: seeds are printed. */
import { dealNumbers, type Hexes, type UnmetConstraint } from './deal-numbers.ts';
import type { DealPlan } from './deal-plan.ts';
import type { Random } from './random.ts';

/** Shared among the attempts, so that an impossible deal is given up promptly on a board of any size. */
const MOST_SWAPS = 1_000_000;

/** Other terrains may leave room for the numbers, so a failed repair starts again, fewer times on a large board. */
function attemptsFor(hexCount: number): number {
  return Math.min(20, Math.ceil(2000 / hexCount));
}

function dealOnto(target: Int32Array, places: readonly number[], pool: readonly number[], random: Random): void {
  const shuffled = [...pool];
  random.shuffle(shuffled);
  for (let index = 0; index < places.length; index++) target[places[index]] = shuffled[index];
}

export function dealHexes(plan: DealPlan, hexes: Hexes, random: Random): UnmetConstraint | undefined {
  let unmet: UnmetConstraint | undefined;
  const attempts = attemptsFor(plan.grid.hexCount);
  for (let attempt = 0; attempt < attempts; attempt++) {
    hexes.terrain.set(plan.terrain);
    for (const region of plan.regions) dealOnto(hexes.terrain, region.openHexes, region.terrains, random);
    unmet = dealNumbers(plan, hexes, random, MOST_SWAPS / attempts);
    if (!unmet) break;
  }
  return unmet;
}

export function dealHarbors(plan: DealPlan, harbors: Int32Array, random: Random): void {
  harbors.set(plan.harbors);
  dealOnto(harbors, plan.randomHarborEdges, plan.harborPool, random);
}
