/** A seat's cards, and how hard each good is to come by. It reads no table, so it can be kept between decisions. */

/** By good. */
export type Counts = readonly number[];

/** Something to save up for. */
export interface Project {
  /** The next move towards it, and the price of that move. */
  readonly move: number;
  readonly price: Counts;
  /** The price of all that is left to do. */
  readonly total: Counts;
  readonly gain: number;
  /** The gain for each roll that it takes, which changes with the hand. */
  rate: number;
}

/** `first` and so many `times` the second. It copies, since `map` makes another kind of array, which slows all their readers. */
export function sumOf(first: Counts, second: Counts, times = 1): number[] {
  const sum = first.slice();
  for (let good = 0; good < sum.length; good++) sum[good] += times * second[good];
  return sum;
}

/** How much a card in hand counts towards a price, against one that must still be earned. */
const SPENT_SHARE = 0.4;
/** The rolls added to every project, so that trifles do not crowd out larger things. */
const OVERHEAD = 4;

export class Purse {
  readonly hand: number[] = [];
  /** What the bank asks for a card. */
  readonly rates: number[] = [];
  /** The rolls that it takes to come by one card, by production or trade. */
  readonly waits: number[] = [];

  /** The rolls that it takes to pay a price, counting a little for the cards already held. */
  effortOf(price: Counts): number {
    const { hand, waits } = this;
    let effort = OVERHEAD;
    for (let good = 0; good < hand.length; good++) {
      const count = price[good];
      // The lesser of price and hand, with no branch: the processor cannot foresee this one.
      const paid = (count + hand[good] - Math.abs(count - hand[good])) >> 1;
      effort += (count - (1 - SPENT_SHARE) * paid) * waits[good];
    }
    return effort;
  }

  /** How many cards of a price the hand lacks. */
  lackOf(price: Counts): number {
    const { hand } = this;
    let lack = 0;
    for (let good = 0; good < hand.length; good++) lack += Math.max(0, price[good] - hand[good]);
    return lack;
  }
}
