/** What each resource of a region has, kept up to date as hexes are swapped, and the constraints that read it. */
import type { CONSTRAINT_GROUPS, Constraints } from '../../scenario-schema/format/constraints.ts';
import { isRedNumber, RESOURCES } from '../../scenario-schema/format/names.ts';

export type ResourceConstraint = (typeof CONSTRAINT_GROUPS.resources)[number];

const ROLLS = 13;

export class ResourceTally {
  private readonly hexes = new Int32Array(RESOURCES.length);
  private readonly pips = new Int32Array(RESOURCES.length);
  private readonly reds = new Int32Array(RESOURCES.length);
  private readonly numbers = new Int32Array(RESOURCES.length * ROLLS);
  private repeats = 0;
  private allHexes = 0;
  private allPips = 0;

  /** Counts a paying hex in, or with a `change` of -1 out. */
  count(resource: number, number: number, pips: number, change: 1 | -1): void {
    this.hexes[resource] += change;
    this.allHexes += change;
    this.pips[resource] += change * pips;
    this.allPips += change * pips;
    if (isRedNumber(number)) this.reds[resource] += change;
    const cell = resource * ROLLS + number;
    if (number !== 0 && this.numbers[cell] >= (change > 0 ? 1 : 2)) this.repeats += change;
    this.numbers[cell] += change;
  }

  private excessOf(name: ResourceConstraint, limit: number, resource: number): number {
    const pips = this.pips[resource];
    if (name === 'minResourcePips') return limit - pips;
    if (name === 'maxResourcePips') return pips - limit;
    if (name === 'fairShareWithin')
      return (
        (Math.abs(pips * this.allHexes - this.allPips * this.hexes[resource]) - limit * this.allHexes) / this.allHexes
      );
    let ahead = 0;
    for (let other = 0; other < RESOURCES.length; other++)
      if (this.hexes[other] > 0) ahead += Math.max(0, this.reds[resource] - this.reds[other] - 1);
    return ahead;
  }

  /** How far the region is from meeting a constraint; 0 when it does. */
  faults(name: ResourceConstraint, constraints: Constraints): number {
    if (name === 'noNumberTwice') return this.repeats;
    let sum = 0;
    for (let resource = 0; resource < RESOURCES.length; resource++)
      if (this.hexes[resource] > 0) sum += Math.max(0, this.excessOf(name, Number(constraints[name]), resource));
    return sum;
  }
}
