/** Everything that is measured on one dealt board, as plain data. */
import type { Seed } from '../../../scenario-schema/format/example.ts';
import { RESOURCES, type Resource } from '../../../scenario-schema/format/names.ts';
import { FACE_DOWN } from '../../board/deal-plan.ts';
import { ANY_RESOURCE } from '../../core/ids.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { draftOf } from './draft.ts';
import { boardParts, DIVISORS, harborScore, indexOf, type PartName } from './parts.ts';
import { type Share, shareOf } from './shares.ts';
import { cornerPips, type Survey, surveyOf, type Yields, yieldsOf } from './survey.ts';
import { type Progress, shufflesFor, Yardstick } from './yardstick.ts';

export interface PartReport {
  readonly value: number;
  /** Among the shuffles. */
  readonly mean: number;
  /** The share of the shuffles that do worse, from 0 to 100. Null when shuffling never changes it. */
  readonly percentile: number | null;
}

export interface SeatReport {
  readonly score: number;
  /** Among the shuffles. */
  readonly meanScore: number;
  readonly pips: number;
  readonly corners: readonly string[];
}

export interface BalanceReport {
  readonly players: number;
  readonly shuffles: number;
  /** The share of the shuffles that are less even, from 0 to 100. Null when there is nothing to shuffle. */
  readonly score: number | null;
  /** The CIBI-style index, lower being more even. Null but on the standard island. */
  readonly index: number | null;
  readonly parts: Partial<Record<PartName, PartReport>>;
  /** The pips of each corner on face-up land. */
  readonly corners: Readonly<Record<string, number>>;
  /** `any` is what gold pays. */
  readonly resources: Partial<Record<Resource | 'any', Share>>;
  /** Those in which something pays. */
  readonly regions: Readonly<Record<string, Share>>;
  /** The score of the harbor on each edge. */
  readonly harbors: Readonly<Record<string, number>>;
  /** Hexes that are left out: face down, or waiting for a number. */
  readonly uncounted: number;
  readonly draft: { readonly complete: boolean; readonly seats: readonly SeatReport[] };
}

export interface BalanceOptions {
  /** How many shuffles to compare with, 1 or more. By default 1,000, and fewer on a large board. */
  readonly shuffles?: number;
  readonly onProgress?: Progress;
}

const PART_ORDER = [...Object.keys(DIVISORS), 'cornerSpread', 'redPairs', 'draftGap'] as PartName[];

function sharesBy(
  yields: Yields,
  groups: readonly (readonly [string, number])[],
  groupOf: Int32Array,
): Record<string, Share> {
  const shares = groups.map(([name, id]) => [name, shareOf(yields, (hex) => groupOf[hex] === id)] as const);
  return Object.fromEntries(shares.filter(([, { hexes }]) => hexes > 0));
}

export function yardstickFor(survey: Survey, { shuffles, onProgress }: BalanceOptions): Yardstick {
  if (shuffles !== undefined && !(Number.isInteger(shuffles) && shuffles > 0))
    throw new RangeError(`"shuffles" must be a whole number above 0, not ${shuffles}.`);
  return new Yardstick(survey, shuffles ?? shufflesFor(survey.land.length), onProgress);
}

export function reportOn(survey: Survey, yardstick: Yardstick): BalanceReport {
  const { rules, table, board } = survey;
  const { names } = rules.grid;
  const yields = yieldsOf(survey, board);
  const draft = draftOf(survey, board, yields);
  const parts = { ...boardParts(survey, yardstick.cuts, board, yields), draftGap: draft.gap };
  const pipsAt = (corner: number): number => cornerPips(survey, yields, corner);
  const isWaiting = (hex: number): boolean =>
    Boolean(table.hidden[hex] & FACE_DOWN) || (rules.plan.takesNumber[board.terrain[hex]] && board.number[hex] === 0);
  return {
    players: rules.players,
    shuffles: yardstick.samples.length,
    score: yardstick.scoreOf(parts),
    index: indexOf(parts) ?? null,
    parts: Object.fromEntries(
      PART_ORDER.flatMap((name) => {
        const value = parts[name];
        return value === undefined ? [] : [[name, { value, ...yardstick.rank(name, value) }]];
      }),
    ),
    corners: Object.fromEntries(survey.corners.map((corner) => [names.corner[corner], pipsAt(corner)])),
    resources: sharesBy(
      yields,
      [...RESOURCES.map((name, id) => [name, id] as const), ['any', ANY_RESOURCE]],
      yields.product,
    ),
    regions: sharesBy(
      yields,
      rules.plan.regions.map(({ id }, index) => [id, index]),
      rules.plan.regionOf,
    ),
    harbors: Object.fromEntries(
      survey.harborEdges.map((edge) => [names.edge[edge], harborScore(survey, board, yields, edge)]),
    ),
    uncounted: [...names.hex.keys()].filter(isWaiting).length,
    draft: {
      complete: draft.complete,
      seats: draft.seats.map(({ score, corners }, seat) => ({
        score,
        meanScore: yardstick.seatMeans[seat],
        pips: corners.reduce((sum, corner) => sum + pipsAt(corner), 0),
        corners: corners.map((corner) => names.corner[corner]),
      })),
    },
  };
}

/** Measures the board that a seed deals. Throws a `SetupError`. */
export function analyzeBalance(rules: Ruleset, seed: Seed, options: BalanceOptions = {}): BalanceReport {
  const survey = surveyOf(rules, seed);
  return reportOn(survey, yardstickFor(survey, options));
}
