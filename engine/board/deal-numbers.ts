/** Lays number tokens on dealt terrains. Reshuffling until they suit never ends on a large board, so they are repaired. */

import type { ConstraintName } from '../../scenario-schema/format/constraints.ts';
import { isRedNumber } from '../../scenario-schema/format/names.ts';
import { type ConstrainedRegion, type DealPlan, PLAIN_CONSTRAINTS, type RegionPlan } from './deal-plan.ts';
import type { Grid } from './grid.ts';
import type { Random } from './random.ts';

export interface Hexes {
  readonly terrain: Int32Array;
  readonly number: Int32Array;
}

export interface UnmetConstraint {
  readonly region: string;
  readonly constraint: ConstraintName;
}

const REPAIR_ROUNDS = 150;
export const SWAPS_PER_TRY = 12;
/** One swap in this many is kept even when it makes things worse, to leave a dead end. */
export const RASHNESS = 200;

/** A region's shuffled numbers. The first lie on `slots`; any others stay in the box. */
interface Shuffled {
  readonly region: RegionPlan;
  readonly slots: readonly number[];
  readonly numbers: number[];
}

/** How many of its region's plain constraints the number on `hex` breaks; only those of one kind, if it is named. */
export function plainClashes(
  grid: Grid,
  { number, terrain }: Hexes,
  region: ConstrainedRegion,
  hex: number,
  only?: ConstraintName,
): number {
  const own = number[hex];
  if (own === 0) return 0;
  const red = isRedNumber(own);
  const redApart = red && region.redApart && (only ?? 'redApart') === 'redApart';
  const sameApart = region.sameApart && (only ?? 'sameApart') === 'sameApart';
  let count = red && (only ?? 'noRedOn') === 'noRedOn' && region.noRedOn.includes(terrain[hex]) ? 1 : 0;
  if (!redApart && !sameApart) return count;
  for (let side = 0; side < 6; side++) {
    const other = number[grid.hexNeighbors[hex * 6 + side]];
    if ((redApart && isRedNumber(other)) || (sameApart && other === own)) count += 1;
  }
  return count;
}

class Numbering {
  constructor(
    private readonly plan: DealPlan,
    private readonly hexes: Hexes,
    private readonly random: Random,
  ) {}

  private slotsAlong(walk: readonly number[]): number[] {
    return walk.filter((hex) => this.plan.number[hex] === 0 && this.plan.takesNumber[this.hexes.terrain[hex]]);
  }

  private lay(slots: readonly number[], numbers: readonly number[]): void {
    for (let index = 0; index < slots.length; index++) this.hexes.number[slots[index]] = numbers[index] ?? 0;
  }

  private clashes(region: RegionPlan, hex: number, only?: ConstraintName): number {
    return plainClashes(this.plan.grid, this.hexes, region, hex, only);
  }

  /** Starts from a random corner, and passes over starts that break a constraint while another would not. */
  layInOrder(region: RegionPlan): void {
    const { walks, numbers } = region;
    const first = this.random.below(walks.length);
    for (let tried = 0; tried <= walks.length; tried++) {
      const slots = this.slotsAlong(walks[(first + tried) % walks.length]);
      this.lay(slots, numbers);
      if (slots.every((hex) => this.clashes(region, hex) === 0)) return;
    }
  }

  layShuffled(region: RegionPlan): Shuffled {
    const slots = this.slotsAlong(region.hexes);
    const numbers = [...region.numbers];
    while (numbers.length < slots.length) numbers.push(0);
    this.random.shuffle(numbers);
    this.lay(slots, numbers);
    return { region, slots, numbers };
  }

  /** The clashes at two of a region's numbers. One that is still in the box has none. */
  private clashesAt({ region, slots }: Shuffled, index: number, other: number): number {
    return this.clashes(region, slots[index]) + (other < slots.length ? this.clashes(region, slots[other]) : 0);
  }

  private swap({ slots, numbers }: Shuffled, index: number, other: number): void {
    const number = numbers[index];
    numbers[index] = numbers[other];
    numbers[other] = number;
    this.hexes.number[slots[index]] = numbers[index];
    if (other < slots.length) this.hexes.number[slots[other]] = number;
  }

  private trySwap(shuffled: Shuffled, index: number): void {
    const other = this.random.below(shuffled.numbers.length);
    const before = this.clashesAt(shuffled, index, other);
    this.swap(shuffled, index, other);
    if (this.clashesAt(shuffled, index, other) > before && this.random.below(RASHNESS) > 0)
      this.swap(shuffled, index, other);
  }

  repair(all: readonly Shuffled[], mostSwaps: number): UnmetConstraint | undefined {
    let swapsLeft = mostSwaps;
    for (let round = 0; round < REPAIR_ROUNDS && swapsLeft > 0; round++) {
      let sound = true;
      for (const shuffled of all) {
        const { region, slots } = shuffled;
        for (let index = 0; index < slots.length; index++) {
          for (let swaps = 0; swaps < SWAPS_PER_TRY && this.clashes(region, slots[index]) > 0; swaps++) {
            sound = false;
            swapsLeft -= 1;
            this.trySwap(shuffled, index);
          }
        }
      }
      if (sound) return undefined;
    }
    for (const constraint of PLAIN_CONSTRAINTS) {
      const broken = all.find(({ region, slots }) => slots.some((hex) => this.clashes(region, hex, constraint) > 0));
      if (broken) return { region: broken.region.id, constraint };
    }
    return undefined;
  }
}

/** Numbers every region but those that deal from a pile. Returns the constraint that it could not meet, if any. */
export function dealNumbers(
  plan: DealPlan,
  hexes: Hexes,
  random: Random,
  mostSwaps: number,
): UnmetConstraint | undefined {
  const numbering = new Numbering(plan, hexes, random);
  hexes.number.set(plan.number);
  for (let hex = 0; hex < plan.grid.hexCount; hex++) if (!plan.takesNumber[hexes.terrain[hex]]) hexes.number[hex] = 0;
  for (const region of plan.regions) {
    if (region.numbering === 'spiral' || region.numbering === 'order') numbering.layInOrder(region);
  }
  const shuffled = plan.regions
    .filter((region) => region.numbering === 'random')
    .map((region) => numbering.layShuffled(region));
  return numbering.repair(shuffled, mostSwaps);
}
