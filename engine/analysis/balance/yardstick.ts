/** A board's own shuffles, as the scale that it is measured on. */
import { Repair } from '../../board/deal-repair.ts';
import { Random } from '../../board/random.ts';
import { draftOf } from './draft.ts';
import {
  boardParts,
  type Cuts,
  cutsOf,
  meanOf,
  type PartName,
  type Parts,
  STANDARD_HEXES,
  scatterOf,
} from './parts.ts';
import { movablesOf, NO_LOCKS, shuffle, sortOut } from './shuffling.ts';
import { copyOf, type Survey, yieldsOf } from './survey.ts';

/** Hears how much of the work is done, from 0 to 1. */
export type Progress = (done: number) => void;

const TRIES_TIMES_HEXES = 600;
const SWAPS_PER_HEX = 30;
/** So that a part that hardly varies among the shuffles, as touching red numbers do, counts without drowning the rest. */
const LEAST_DEVIATION = 0.5;
/** Sums of fractions that should be equal may differ by this much. */
export const TIE = 1e-9;

/** Fewer on a large board, so that the wait stays about the same. */
export function shufflesFor(hexes: number): number {
  return Math.max(100, Math.min(1000, 100 * Math.floor(1000 / hexes)));
}

/** The share of `others` that are higher, a tie counting half, from 0 to 100. Null when all are equal to `value`. */
function percentileOf(value: number, others: readonly number[]): number | null {
  const ties = others.filter((other) => Math.abs(other - value) <= TIE).length;
  const higher = others.filter((other) => other - value > TIE).length;
  return ties === others.length ? null : (100 * (higher + ties / 2)) / others.length;
}

interface Scale {
  readonly name: PartName;
  readonly values: readonly number[];
  readonly mean: number;
  readonly deviation: number;
}

export class Yardstick {
  readonly cuts: Cuts | undefined;
  /** The parts of each shuffle. */
  readonly samples: Parts[] = [];
  /** By seat: its mean score in the draft. */
  readonly seatMeans: number[];
  private readonly scales: Scale[];
  private readonly imbalances: number[];

  /** The shuffles depend on the board's shape and its parts, not on where they lie, so all its arrangements share them. */
  constructor(survey: Survey, count: number, onProgress?: Progress) {
    const { plan, players } = survey.rules;
    const board = copyOf(survey.board);
    const movables = movablesOf(survey, NO_LOCKS);
    const regions = movables.regions.map((region) => ({ ...region, sameApart: false, noRedOn: [], further: {} }));
    const random = new Random().seed(0, 'shuffles');
    const repair = new Repair(plan, board, { ...movables, regions, terrainPeers: [] }, random);
    this.cuts = cutsOf(survey);
    this.seatMeans = new Array<number>(players).fill(0);
    sortOut(movables, plan.takesNumber, board);
    for (let done = 0; done < count; done++) {
      // A repair favors some boards a little, so a small board is shuffled until it needs none.
      let triesLeft = TRIES_TIMES_HEXES / Math.max(STANDARD_HEXES, survey.land.length);
      do shuffle(movables, board, repair, random);
      while (--triesLeft > 0 && repair.judge.unmet().length > 0);
      // Where red numbers cannot be parted, the nearest that was found is a fair sample too.
      repair.mend(SWAPS_PER_HEX * survey.land.length);
      const yields = yieldsOf(survey, board);
      const draft = draftOf(survey, board, yields);
      this.samples.push({ ...boardParts(survey, this.cuts, board, yields), draftGap: draft.gap });
      for (const [seat, { score }] of draft.seats.entries()) this.seatMeans[seat] += score / count;
      onProgress?.((done + 1) / count);
    }
    this.scales = (Object.keys(this.samples[0]) as PartName[]).map((name) => {
      const values = this.samples.map((parts) => parts[name] ?? 0);
      return {
        name,
        values,
        mean: meanOf(values),
        deviation: Math.max(LEAST_DEVIATION, Math.sqrt(scatterOf(values) / count)),
      };
    });
    this.imbalances = this.samples.map((parts) => this.imbalanceOf(parts));
  }

  /** The parts added up, each in standard deviations from its mean. One that is absent counts as 0. */
  imbalanceOf(parts: Parts): number {
    let sum = 0;
    for (const { name, mean, deviation } of this.scales) sum += ((parts[name] ?? 0) - mean) / deviation;
    return sum;
  }

  scoreOf(parts: Parts): number | null {
    return percentileOf(this.imbalanceOf(parts), this.imbalances);
  }

  /** How one part compares with the shuffles. */
  rank(name: PartName, value: number): { mean: number; percentile: number | null } {
    const { mean = 0, values = [] } = this.scales.find((scale) => scale.name === name) ?? {};
    return { mean, percentile: percentileOf(value, values) };
  }
}
