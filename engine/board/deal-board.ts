/** Deals terrains, numbers and harbors. The order of the draws is fixed for ever: seeds are printed. */
import { terrainConstraintsOf } from '../../scenario-schema/format/constraints.ts';
import { mendHarbors } from './deal-harbors.ts';
import { type Freedom, peersOf } from './deal-judge.ts';
import type { LaidBoard } from './deal-measures.ts';
import { dealNumbers, type Hexes, type UnmetConstraint } from './deal-numbers.ts';
import type { DealPlan } from './deal-plan.ts';
import { Repair } from './deal-repair.ts';
import { NONE } from './grid.ts';
import type { Random } from './random.ts';

/** Shared among the attempts, so that an impossible deal is given up promptly on a board of any size. */
const MOST_SWAPS = 1_000_000;
const MOST_FURTHER_SWAPS = 200_000;

/** Other terrains may leave room for the numbers, so a failed repair starts again, fewer times on a large board. */
function attemptsFor(hexCount: number): number {
  return Math.min(20, Math.ceil(2000 / hexCount));
}

function dealOnto(target: Int32Array, places: readonly number[], pool: readonly number[], random: Random): void {
  const shuffled = [...pool];
  random.shuffle(shuffled);
  for (let index = 0; index < places.length; index++) target[places[index]] = shuffled[index];
}

/** Within a region, what is dealt may trade places. Numbers laid in order stay where they are. */
function freedomOf(plan: DealPlan): Freedom {
  const shuffled = plan.regions.filter(({ numbering, numbers }) => numbering === 'random' && numbers.length > 0);
  const isOpen = (hex: number): boolean =>
    plan.number[hex] === 0 && (plan.terrain[hex] === NONE || plan.takesNumber[plan.terrain[hex]]);
  return {
    regions: plan.regions.map((region) =>
      region.numbering === 'pile' ? { ...region, further: terrainConstraintsOf(region.further) } : region,
    ),
    terrainPeers: peersOf(plan.regions.map(({ openHexes }) => openHexes)),
    numberPeers: peersOf(shuffled.map(({ hexes }) => hexes.filter(isOpen))),
  };
}

export function dealHexes(plan: DealPlan, hexes: Hexes, random: Random): UnmetConstraint | undefined {
  let unmet: UnmetConstraint | undefined;
  const attempts = attemptsFor(plan.grid.hexCount);
  const board = { terrain: hexes.terrain, number: hexes.number, harbor: plan.harbors };
  const repair = plan.hasFurtherConstraints ? new Repair(plan, board, freedomOf(plan), random) : undefined;
  for (let attempt = 0; attempt < attempts; attempt++) {
    hexes.terrain.set(plan.terrain);
    for (const region of plan.regions) dealOnto(hexes.terrain, region.openHexes, region.terrains, random);
    unmet =
      repair?.mendTerrains(MOST_FURTHER_SWAPS / attempts) ??
      dealNumbers(plan, hexes, random, MOST_SWAPS / attempts) ??
      repair?.mend(MOST_FURTHER_SWAPS / attempts);
    if (!unmet) break;
  }
  return unmet;
}

export function dealHarbors(plan: DealPlan, board: LaidBoard, random: Random): UnmetConstraint | undefined {
  board.harbor.set(plan.harbors);
  dealOnto(board.harbor, plan.randomHarborEdges, plan.harborPool, random);
  return plan.hasFurtherConstraints ? mendHarbors(plan, board, plan.randomHarborEdges, random) : undefined;
}
