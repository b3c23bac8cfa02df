/** Meets constraints by seeded swaps with a limit. Printed seeds depend on the order of its draws. */
import { terrainConstraintsOf } from '../../scenario-schema/format/constraints.ts';
import { type Freedom, Judge } from './deal-judge.ts';
import type { LaidBoard } from './deal-measures.ts';
import { RASHNESS, SWAPS_PER_TRY, type UnmetConstraint } from './deal-numbers.ts';
import type { DealPlan } from './deal-plan.ts';
import type { Random } from './random.ts';

const HEXES_PER_RASHNESS = 20;

export const TERRAINS = 1;
export const NUMBERS = 2;

/** What two hexes trade: the bits `TERRAINS` and `NUMBERS`. Making it twice undoes it. */
export interface Swap {
  readonly first: number;
  readonly second: number;
  readonly parts: number;
}

export function exchange(values: Int32Array, first: number, second: number): void {
  const value = values[first];
  values[first] = values[second];
  values[second] = value;
}

export class Repair {
  readonly judge: Judge;

  /** `isBare`: the numbers are yet to be laid, so any two terrains may trade places. */
  constructor(
    private readonly plan: DealPlan,
    private readonly board: LaidBoard,
    private readonly freedom: Freedom,
    private readonly random: Random,
    private readonly isBare = false,
  ) {
    this.judge = new Judge(plan, board, freedom);
  }

  /** What must go with the terrains for each hex to keep a number just if it takes one. 0 if they cannot be traded. */
  partsWithTerrain(first: number, second: number): number {
    const { takesNumber } = this.plan;
    const { terrain } = this.board;
    if (this.isBare || takesNumber[terrain[first]] === takesNumber[terrain[second]]) return TERRAINS;
    return this.freedom.numberPeers[first] && this.freedom.numberPeers[second] ? TERRAINS | NUMBERS : 0;
  }

  /** A swap with a random peer, unless that peer does not suit. */
  propose(first: number): Swap | undefined {
    const terrains = this.freedom.terrainPeers[first];
    const numbers = this.board.number[first] === 0 ? undefined : this.freedom.numberPeers[first];
    const peers = terrains && numbers ? [terrains, numbers][this.random.below(2)] : (terrains ?? numbers);
    if (!peers) return undefined;
    const second = peers[this.random.below(peers.length)];
    const parts = peers === terrains ? this.partsWithTerrain(first, second) : this.board.number[second] && NUMBERS;
    return parts && first !== second ? { first, second, parts } : undefined;
  }

  make({ first, second, parts }: Swap): void {
    const { judge, board } = this;
    judge.count(first, -1);
    judge.count(second, -1);
    if (parts & TERRAINS) exchange(board.terrain, first, second);
    if (parts & NUMBERS) exchange(board.number, first, second);
    judge.count(first, 1);
    judge.count(second, 1);
  }

  private trySwap(hex: number): void {
    const swap = this.propose(hex);
    if (!swap) return;
    const faults = (): number => this.judge.faultsAt(swap.first) + this.judge.faultsAt(swap.second);
    const before = faults();
    this.make(swap);
    // A large board needs many swaps, and would never be sound if as many of them were rash.
    const rashness = RASHNESS * Math.ceil(this.plan.grid.hexCount / HEXES_PER_RASHNESS);
    if (faults() > before && this.random.below(rashness) > 0) this.make(swap);
  }

  /** Gives the constraint that stood in the way most often, if the swaps run out. */
  mend(mostSwaps: number): UnmetConstraint | undefined {
    const { judge, freedom } = this;
    const rounds = new Map<string, number>();
    const keyOf = ({ region, constraint }: UnmetConstraint): string => `${region} ${constraint}`;
    const blame = (unmet: UnmetConstraint): number => rounds.get(keyOf(unmet)) ?? 0;
    judge.recount();
    for (let swapsLeft = mostSwaps; ; ) {
      const unmet = judge.unmet();
      if (unmet.length === 0 || swapsLeft <= 0) return unmet.sort((a, b) => blame(b) - blame(a))[0];
      for (const each of unmet) rounds.set(keyOf(each), blame(each) + 1);
      for (const { hexes } of freedom.regions) {
        for (const hex of hexes) {
          // Looking costs a step too, or one stubborn hex on a large board would take long to give up on.
          swapsLeft -= 1 / SWAPS_PER_TRY;
          for (let swaps = 0; swaps < SWAPS_PER_TRY && judge.faultsAt(hex) > 0; swaps++, swapsLeft--) this.trySwap(hex);
        }
      }
    }
  }

  /** Meets the constraints on terrains alone, before any number is laid. */
  mendTerrains(mostSwaps: number): UnmetConstraint | undefined {
    const regions = this.freedom.regions.map((region) => ({
      ...region,
      noRedOn: [],
      further: terrainConstraintsOf(region.further),
    }));
    const freedom = { ...this.freedom, regions, numberPeers: [] };
    return new Repair(this.plan, this.board, freedom, this.random, true).mend(mostSwaps);
  }
}
