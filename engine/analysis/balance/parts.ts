/** The measures of a board. Lower is more even in each. The six of the index are after Board Game Analysis. */
import { isRedNumber } from '../../../scenario-schema/format/names.ts';
import { placeOf } from '../../../scenario-schema/geometry/places.ts';
import type { LaidBoard } from '../../board/deal-measures.ts';
import { NONE } from '../../board/grid.ts';
import { RESOURCE_COUNT } from '../../core/ids.ts';
import { shareOf } from './shares.ts';
import { cornerPips, type Survey, type Yields } from './survey.ts';

/** The parts of the CIBI-style index, each with the worst value that its author met. */
export const DIVISORS = {
  resourceDistribution: 4536,
  resourceClustering: 100,
  resourceProbability: 111,
  numberClustering: 30,
  probabilityDistribution: 234,
  harborBalance: 379,
} as const;

export type PartName = keyof typeof DIVISORS | 'cornerSpread' | 'redPairs' | 'draftGap';
/** A part that the board's shape does not define is absent. */
export type Parts = Partial<Record<PartName, number>>;

/** For each of three lines through the middle, by hex: the side that it lies on, or 0 on the line. */
export type Cuts = readonly ReadonlyMap<number, number>[];

const PER_PAIR = 5;
const CORNERS_PER_HEX = 6;
export const STANDARD_HEXES = 19;

/** Only the standard island has them: 19 land hexes in a hexagon, with nothing face down. */
export function cutsOf({ rules, table, land }: Survey): Cuts | undefined {
  if (land.length !== STANDARD_HEXES || table.hidden.some(Boolean)) return undefined;
  const places = land.map((hex) => placeOf(rules.grid.names.hex[hex]));
  const middle = places[(STANDARD_HEXES - 1) / 2];
  const offsets = places.map(({ q, r }) => [q - middle.q, r - middle.r, q + r - middle.q - middle.r]);
  if (offsets.flat().some((offset) => Math.abs(offset) > 2)) return undefined;
  return [0, 1, 2].map((line) => new Map(land.map((hex, index) => [hex, Math.sign(offsets[index][line])])));
}

function distributions(cuts: Cuts, { pips, product }: Yields): Parts {
  let resourceDistribution = 0;
  let probabilityDistribution = 0;
  for (const sides of cuts) {
    const leads = new Array<number>(RESOURCE_COUNT).fill(0);
    let pipLead = 0;
    for (const [hex, side] of sides) {
      if (product[hex] !== NONE && product[hex] < RESOURCE_COUNT) leads[product[hex]] += side * CORNERS_PER_HEX;
      pipLead += side * CORNERS_PER_HEX * pips[hex];
    }
    for (const lead of leads) resourceDistribution += lead * lead;
    probabilityDistribution += Math.abs(pipLead);
  }
  return { resourceDistribution, probabilityDistribution };
}

function pairs({ rules }: Survey, { number }: LaidBoard, { product }: Yields): Parts {
  const { hexCount, hexNeighbors } = rules.grid;
  let [resources, numbers, redPairs] = [0, 0, 0];
  for (let hex = 0; hex < hexCount; hex++) {
    // Three sides, so that each pair is met once.
    for (let slot = hex * 6; slot < hex * 6 + 3; slot++) {
      const other = hexNeighbors[slot];
      if (product[hex] !== NONE && product[hex] === product[other]) resources += 1;
      if (number[hex] !== 0 && number[hex] === number[other]) numbers += 1;
      if (isRedNumber(number[hex]) && isRedNumber(number[other])) redPairs += 1;
    }
  }
  return { resourceClustering: PER_PAIR * resources, numberClustering: PER_PAIR * numbers, redPairs };
}

function resourceProbability(yields: Yields): number {
  let sum = 0;
  for (let resource = 0; resource < RESOURCE_COUNT; resource++) {
    const { pips, fairShare } = shareOf(yields, (hex) => yields.product[hex] === resource);
    sum += (pips - fairShare) * (pips - fairShare);
  }
  return sum;
}

/** The pips at a harbor's better corner, with those of its own resource counted twice. */
export function harborScore({ rules }: Survey, { harbor }: LaidBoard, { pips, product }: Yields, edge: number): number {
  const { edgeCorners, cornerHexes } = rules.grid;
  let best = 0;
  for (let end = edge * 2; end < edge * 2 + 2; end++) {
    let score = 0;
    for (let slot = edgeCorners[end] * 3, last = slot + 3; slot < last; slot++) {
      const hex = cornerHexes[slot];
      score += pips[hex] * (product[hex] < RESOURCE_COUNT && product[hex] === harbor[edge] ? 2 : 1);
    }
    best = Math.max(best, score);
  }
  return best;
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The sum of the squared differences from the mean. */
export function scatterOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0);
}

/** How far the corners are from what as many average hexes would pay them. */
function cornerSpread(survey: Survey, yields: Yields): number {
  const { cornerHexes } = survey.rules.grid;
  const all = shareOf(yields, () => true);
  const perHex = all.hexes === 0 ? 0 : all.pips / all.hexes;
  let sum = 0;
  for (const corner of survey.corners) {
    let excess = cornerPips(survey, yields, corner);
    for (let slot = corner * 3; slot < corner * 3 + 3; slot++) if (yields.pips[cornerHexes[slot]] > 0) excess -= perHex;
    sum += excess * excess;
  }
  return sum;
}

/** Every part but the draft's. */
export function boardParts(survey: Survey, cuts: Cuts | undefined, board: LaidBoard, yields: Yields): Parts {
  const parts = Object.assign(pairs(survey, board, yields), cuts && distributions(cuts, yields));
  parts.resourceProbability = resourceProbability(yields);
  parts.cornerSpread = cornerSpread(survey, yields);
  if (survey.harborEdges.length > 0)
    parts.harborBalance = scatterOf(survey.harborEdges.map((edge) => harborScore(survey, board, yields, edge)));
  return parts;
}

/** Undefined unless all six of its parts are. */
export function indexOf(parts: Parts): number | undefined {
  const index = meanOf(
    Object.entries(DIVISORS).map(([name, divisor]) => (parts[name as PartName] ?? Number.NaN) / divisor),
  );
  return Number.isNaN(index) ? undefined : index;
}
