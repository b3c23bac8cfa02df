/** Other arrangements of a dealt board: a new shuffle, or a more even one. Both keep to the locks and the constraints. */
import type { Seed } from '../../../scenario-schema/format/example.ts';
import { HARBOR_VALUES, type Harbor } from '../../../scenario-schema/format/names.ts';
import { keepsHarborsAway, mendHarbors, objector } from '../../board/deal-harbors.ts';
import type { LaidBoard } from '../../board/deal-measures.ts';
import type { UnmetConstraint } from '../../board/deal-numbers.ts';
import { FACE_DOWN } from '../../board/deal-plan.ts';
import { exchange, Repair } from '../../board/deal-repair.ts';
import { Random } from '../../board/random.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { entriesOf } from '../../overlay/graph.ts';
import { draftOf } from './draft.ts';
import { boardParts, STANDARD_HEXES } from './parts.ts';
import { type BalanceOptions, type BalanceReport, reportOn, yardstickFor } from './report.ts';
import { type Locks, type Movables, movablesOf, NO_LOCKS, shuffle } from './shuffling.ts';
import { copyOf, type Survey, surveyOf, yieldsOf } from './survey.ts';
import { type Progress, TIE, type Yardstick } from './yardstick.ts';

/** What lies face up on a board. */
export interface Arrangement {
  readonly hexes: Readonly<Record<string, { readonly terrain: string; readonly number?: number }>>;
  readonly harbors: Readonly<Record<string, Harbor>>;
}

export interface Rearranged {
  readonly arrangement: Arrangement;
  /** A constraint that no arrangement was found to meet. Its region is empty for hexes that have none. */
  readonly unmet?: UnmetConstraint;
}

export interface Improvement extends Rearranged {
  readonly before: BalanceReport;
  readonly after: BalanceReport;
  /** How many hexes and harbors differ. 0 when nothing better was found. */
  readonly changes: number;
}

const MOST_SWAPS = 100_000;
/** One step in this many swaps two harbors, if any are free. */
const HARBOR_ODDS = 8;
/** How much worse, in standard deviations, an early step may make the standard island. It falls to 0 by the last. */
const FIRST_LENIENCE = 1.5;
/** The part of an improvement's work that goes into the shuffles. */
const SHUFFLING_SHARE = 0.1;

export function arrangementOf({ rules, table, harborEdges, board }: Survey): Arrangement {
  const { names } = rules.grid;
  const faceUp = [...names.hex.keys()].filter((hex) => !(table.hidden[hex] & FACE_DOWN));
  return {
    hexes: Object.fromEntries(
      faceUp.map((hex) => [
        names.hex[hex],
        { terrain: rules.terrains[board.terrain[hex]].id, number: board.number[hex] || undefined },
      ]),
    ),
    harbors: Object.fromEntries(
      harborEdges.map((edge) => [names.edge[edge], HARBOR_VALUES[board.harbor[edge]] as Harbor]),
    ),
  };
}

/** Shuffles what is not locked on the board that `seed` deals. Another `draw` gives another shuffle. Throws a `SetupError`. */
export function reshuffleBoard(rules: Ruleset, seed: Seed, locks: Locks, draw: Seed): Rearranged {
  const survey = surveyOf(rules, seed);
  const movables = movablesOf(survey, locks);
  const random = new Random().seed(draw, 'reshuffle');
  const repair = new Repair(rules.plan, survey.board, movables, random);
  shuffle(movables, survey.board, repair, random);
  const unmet = repair.mend(MOST_SWAPS) ?? mendHarbors(rules.plan, survey.board, movables.harborEdges, random);
  return { arrangement: arrangementOf(survey), unmet };
}

/** Searches by swaps that break no constraint, taking a few that make things worse early on. */
class Search {
  private readonly random = new Random().seed(0, 'balance');
  private readonly hexes: number[];
  readonly repair: Repair;

  constructor(
    private readonly survey: Survey,
    private readonly board: LaidBoard,
    private readonly movables: Movables,
    private readonly yardstick: Yardstick,
  ) {
    this.repair = new Repair(survey.rules.plan, board, movables, this.random);
    this.hexes = survey.land.filter((hex) => movables.terrainPeers[hex] ?? movables.numberPeers[hex]);
  }

  mend(): UnmetConstraint | undefined {
    const { repair, survey, board, movables, random } = this;
    return repair.mend(MOST_SWAPS) ?? mendHarbors(survey.rules.plan, board, movables.harborEdges, random);
  }

  /** Anything above `bound` may be an underestimate: the draft is the slow part, and is skipped when it cannot help. */
  imbalance(bound: number = Number.POSITIVE_INFINITY): number {
    const { survey, board, yardstick } = this;
    const yields = yieldsOf(survey, board);
    const parts = boardParts(survey, yardstick.cuts, board, yields);
    if (yardstick.imbalanceOf(parts) <= bound) parts.draftGap = draftOf(survey, board, yields).gap;
    return yardstick.imbalanceOf(parts);
  }

  /** A change that undoes itself when it is made again, and the hexes whose constraints it may touch. */
  private propose(): { make: () => void; hexes: number[] } | undefined {
    const { random, repair, hexes } = this;
    const { hexNeighbors, edgeHexes } = this.survey.rules.grid;
    const edges = this.movables.harborEdges;
    const around = (middle: number[]): number[] => middle.flatMap((hex) => [hex, ...entriesOf(hexNeighbors, hex, 6)]);
    if (edges.length > 1 && (hexes.length === 0 || random.below(HARBOR_ODDS) === 0)) {
      const pair = [edges[random.below(edges.length)], edges[random.below(edges.length)]];
      const beside = pair.flatMap((edge) => entriesOf(edgeHexes, edge, 2));
      return { make: () => exchange(this.board.harbor, pair[0], pair[1]), hexes: around(beside) };
    }
    const swap = hexes.length > 0 && repair.propose(hexes[random.below(hexes.length)]);
    return swap ? { make: () => repair.make(swap), hexes: around([swap.first, swap.second]) } : undefined;
  }

  /** Gives the best board that it passed. */
  run(onProgress: Progress): LaidBoard {
    const size = Math.max(STANDARD_HEXES, this.survey.land.length);
    const steps = Math.min(20_000, Math.ceil(2_000_000 / size));
    const { plan } = this.survey.rules;
    // The judge passes over a locked terrain, so the harbors are asked too.
    const harbors = keepsHarborsAway(plan) ? this.movables.harborEdges : [];
    const objectorAt = objector(plan, this.board);
    const faultsAt = (hexes: number[]): number =>
      hexes.reduce((sum, hex) => sum + this.repair.judge.faultsAt(hex), harbors.filter(objectorAt).length);
    let now = this.imbalance();
    let best = { board: copyOf(this.board), imbalance: now };
    for (let step = 1; step <= steps; step++) {
      onProgress(step / steps);
      const change = this.propose();
      if (!change) continue;
      const lenience = ((FIRST_LENIENCE * STANDARD_HEXES) / size) * (1 - step / steps);
      const bound = now + (lenience * this.random.below(100)) / 100;
      const faults = faultsAt(change.hexes);
      change.make();
      const next = faultsAt(change.hexes) > faults + TIE ? Number.POSITIVE_INFINITY : this.imbalance(bound);
      if (next > bound) change.make();
      else now = next;
      if (now < best.imbalance - TIE) best = { board: copyOf(this.board), imbalance: now };
    }
    return best.board;
  }
}

/** Makes the board that `seed` deals more even. The same call always gives the same board. Throws a `SetupError`. */
export function improveBoard(
  rules: Ruleset,
  seed: Seed,
  locks: Locks = NO_LOCKS,
  options: BalanceOptions = {},
): Improvement {
  const { shuffles, onProgress } = options;
  const survey = surveyOf(rules, seed);
  const yardstick = yardstickFor(survey, { shuffles, onProgress: (done) => onProgress?.(done * SHUFFLING_SHARE) });
  const movables = movablesOf(survey, locks);
  let search = new Search(survey, copyOf(survey.board), movables, yardstick);
  const unmet = search.mend();
  if (unmet) {
    // A failed repair leaves the board anywhere, so the search starts from where it was.
    search = new Search(survey, copyOf(survey.board), movables, yardstick);
    search.repair.judge.recount();
  }
  const board = search.run((done) => onProgress?.(SHUFFLING_SHARE + done * (1 - SHUFFLING_SHARE)));
  const improved = { ...survey, board };
  const differs = (part: keyof LaidBoard, place: number): boolean => board[part][place] !== survey.board[part][place];
  return {
    arrangement: arrangementOf(improved),
    unmet,
    before: reportOn(survey, yardstick),
    after: reportOn(improved, yardstick),
    changes:
      survey.land.filter((hex) => differs('terrain', hex) || differs('number', hex)).length +
      survey.harborEdges.filter((edge) => differs('harbor', edge)).length,
  };
}
