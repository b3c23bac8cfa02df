/** What a seat is saving up for. It outlasts changes of the hand, so trades and discards need no look at the board. */
import { NONE } from '../../board/grid.ts';
import { type Project, type Purse, sumOf } from './purse.ts';

/** What a card is worth when the best project's next move needs it, when the rest of it does, and when the second best does. */
const NEEDED_NOW = 64;
const NEEDED_LATER = 16;
const NEEDED_ELSEWHERE = 4;

export class Plan {
  private isRanked = false;

  constructor(
    readonly purse: Purse,
    /** Best first. */
    readonly projects: Project[],
    readonly handLimit: number,
  ) {}

  /** Rates the projects again for the hand that starts at `offset`. */
  rankFor(hands: Int32Array, offset: number): void {
    const { purse, projects } = this;
    for (let good = 0; good < purse.hand.length; good++) {
      this.isRanked &&= purse.hand[good] === hands[offset + good];
      purse.hand[good] = hands[offset + good];
    }
    if (this.isRanked) return;
    this.isRanked = true;
    for (let index = 0; index < projects.length; index++) {
      const project = projects[index];
      project.rate = project.gain / purse.effortOf(project.total);
      let place = index;
      for (; place > 0 && projects[place - 1].rate < project.rate; place--) projects[place] = projects[place - 1];
      projects[place] = project;
    }
  }

  /** Notes a move that was made: the projects that it begins have that much less to pay, or are done. */
  carryOut(move: number): void {
    const { projects } = this;
    this.isRanked = false;
    for (let index = projects.length - 1; index >= 0; index--) {
      if (projects[index].move !== move) continue;
      const { price, total, gain } = projects[index];
      const left = sumOf(total, price, -1);
      if (left.some(Boolean)) projects[index] = { move: NONE, price: left, total: left, gain, rate: 0 };
      else projects.splice(index, 1);
    }
  }

  /** What having `more` cards of a good than now, rather than one fewer, is worth to the projects. */
  worthOfGood(good: number, more: number): number {
    return this.needFor(good, this.purse.hand[good] + more) * (1 + this.purse.waits[good] / 20);
  }

  private needFor(good: number, count: number): number {
    const { projects } = this;
    if (projects.length > 0 && projects[0].price[good] >= count) return NEEDED_NOW;
    if (projects.length > 0 && projects[0].total[good] >= count) return NEEDED_LATER;
    return projects.length > 1 && projects[1].price[good] >= count ? NEEDED_ELSEWHERE : 1 / count;
  }
}
