/** The opening draft, with each seat taking the corner that adds most to its score. The weights are those of CIBI+. */
import { RESOURCES, type Resource } from '../../../scenario-schema/format/names.ts';
import type { LaidBoard } from '../../board/deal-measures.ts';
import { NONE } from '../../board/grid.ts';
import { ANY_RESOURCE, CITY, GENERIC_HARBOR, RESOURCE_COUNT } from '../../core/ids.ts';
import { buildingsOf } from '../../rules/base/pieces.ts';
import type { Survey, Yields } from './survey.ts';

const WORTH: Record<Resource, number> = { lumber: 0.781, brick: 0.781, wool: 0.76, grain: 1.35, ore: 1.329 };
/** By product. A resource of one's choice is worth as much as the best. */
const WEIGHTS = Float64Array.from({ length: ANY_RESOURCE + 1 }, (_, product) =>
  product < RESOURCE_COUNT ? WORTH[RESOURCES[product]] : WORTH.grain,
);
const SPECIAL_HARBOR = 1.4;
const ANY_HARBOR = 1.1;
const PER_NUMBER = 0.3;
const PER_RESOURCE = 0.31;
const ROBBED_SHARE = 0.5;

export interface Opening {
  readonly score: number;
  /** In the order that they were taken, after any that the seat starts with. */
  readonly corners: readonly number[];
}

export interface Draft {
  readonly seats: readonly Opening[];
  /** Every seat found room for every piece. */
  readonly complete: boolean;
  /** The highest score less the lowest. */
  readonly gap: number;
}

interface Holding {
  score: number;
  readonly corners: number[];
  /** For each of the corners: the cards that a hex pays there. */
  readonly cards: number[];
}

function bitCount(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count += 1;
  return count;
}

function scoreOf({ rules }: Survey, board: LaidBoard, yields: Yields, { corners, cards }: Holding): number {
  const { cornerEdges, cornerHexes } = rules.grid;
  let harbors = 0;
  for (const corner of corners) {
    for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
      const edge = cornerEdges[slot];
      if (edge !== NONE && board.harbor[edge] !== NONE) harbors |= 1 << board.harbor[edge];
    }
  }
  let income = 0;
  let numbers = 0;
  let products = 0;
  let best = 0;
  for (let index = 0; index < corners.length; index++) {
    for (let slot = corners[index] * 3, end = slot + 3; slot < end; slot++) {
      const hex = cornerHexes[slot];
      const pips = yields.pips[hex];
      if (pips === 0) continue;
      const product = yields.product[hex];
      const hasHarbor = product < RESOURCE_COUNT && harbors & (1 << product);
      income += pips * cards[index] * WEIGHTS[product] * (hasHarbor ? SPECIAL_HARBOR : 1);
      numbers |= 1 << board.number[hex];
      products |= 1 << product;
      best = Math.max(best, pips);
    }
  }
  const variety = PER_NUMBER * bitCount(numbers) + PER_RESOURCE * bitCount(products);
  return (
    income * (harbors & (1 << GENERIC_HARBOR) ? ANY_HARBOR : 1) +
    variety -
    (corners.length > 1 ? ROBBED_SHARE * best : 0)
  );
}

const cardsFor = (piece: number): number => (piece === CITY ? 2 : 1);

export function draftOf(survey: Survey, board: LaidBoard, yields: Yields): Draft {
  const { table, turns } = survey;
  const { cornerCount, cornerNeighbors } = table.grid;
  const seats = table.seatsFrom(0).map((seat): Holding => {
    const corners = [...buildingsOf(table, seat)];
    return { score: 0, corners, cards: corners.map((corner) => cardsFor(table.cornerPiece[corner])) };
  });
  const taken = new Uint8Array(cornerCount);
  let complete = true;
  for (const { seat, piece, sites } of turns) {
    const holding = seats[seat];
    const last = holding.corners.length;
    let pick = NONE;
    let best = Number.NEGATIVE_INFINITY;
    for (const corner of sites) {
      if (taken[corner]) continue;
      holding.corners[last] = corner;
      holding.cards[last] = cardsFor(piece);
      const score = scoreOf(survey, board, yields, holding);
      if (score <= best) continue;
      pick = corner;
      best = score;
    }
    if (pick === NONE) {
      complete = false;
      continue;
    }
    holding.corners[last] = pick;
    taken[pick] = 1;
    for (let slot = pick * 3; slot < pick * 3 + 3; slot++)
      if (cornerNeighbors[slot] !== NONE) taken[cornerNeighbors[slot]] = 1;
  }
  for (const holding of seats) holding.score = scoreOf(survey, board, yields, holding);
  const scores = seats.map(({ score }) => score);
  return { seats, complete, gap: Math.max(...scores) - Math.min(...scores) };
}
