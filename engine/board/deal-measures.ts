/** The constraints that one hex can break by where it lies. Each measure is 0 where it is met, and grows with the fault. */
import type { ConstraintName } from '../../scenario-schema/format/constraints.ts';
import { HARBOR_VALUES } from '../../scenario-schema/format/names.ts';
import { stepsBetween } from '../../scenario-schema/geometry/neighbors.ts';
import { placeOf } from '../../scenario-schema/geometry/places.ts';
import { type Hexes, plainClashes } from './deal-numbers.ts';
import type { ConstrainedRegion, DealPlan } from './deal-plan.ts';
import type { ResourceConstraint } from './deal-tally.ts';
import { type Grid, NONE } from './grid.ts';
import { pipsOn } from './pips.ts';

export interface LaidBoard extends Hexes {
  /** By edge. */
  readonly harbor: Int32Array;
}

export type Measure = (hex: number) => number;
type MeasureMaker = (plan: DealPlan, board: LaidBoard, region: ConstrainedRegion, limit: number) => Measure;

/** A group is followed this far past its limit, so that making it smaller counts as progress. */
const GROUP_OVERSHOOT = 6;

export function pipsOfHex({ terrains }: DealPlan, { terrain, number }: Hexes, hex: number): number {
  return pipsOn(number[hex], terrains[terrain[hex]].numbers);
}

const isRare = (number: number): boolean => number === 2 || number === 12;

const plain =
  (name: ConstraintName): MeasureMaker =>
  ({ grid }, board, region) =>
  (hex) =>
    plainClashes(grid, board, region, hex, name);

function atCorners(excess: (pips: number, paying: number, limit: number) => number): MeasureMaker {
  return (plan, board, _region, limit) => (hex) => {
    const { hexCorners, cornerHexes } = plan.grid;
    let sum = 0;
    for (let side = 0; side < 6 && board.number[hex] !== 0; side++) {
      let pips = 0;
      let paying = 0;
      for (let slot = hexCorners[hex * 6 + side] * 3, end = slot + 3; slot < end; slot++) {
        pips += pipsOfHex(plan, board, cornerHexes[slot]);
        if (board.number[cornerHexes[slot]] !== 0) paying += 1;
      }
      sum += Math.max(0, excess(pips, paying, limit));
    }
    return sum;
  };
}

/** By hex: the steps to the nearest of the hexes that lie closest to the middle of them all. */
function stepsFromMiddle(grid: Grid, hexes: readonly number[]): Map<number, number> {
  const cells = hexes.map((hex) => ({ ...placeOf(grid.names.hex[hex]), hex }));
  const sumQ = cells.reduce((sum, { q }) => sum + q, 0);
  const sumR = cells.reduce((sum, { r }) => sum + r, 0);
  // Squared distances, scaled to whole numbers so that every JavaScript engine agrees.
  const distances = cells.map(({ q, r }) => {
    const [across, down] = [q * cells.length - sumQ, r * cells.length - sumR];
    return across * across + across * down + down * down;
  });
  const least = Math.min(...distances);
  const middle = cells.filter((_, index) => distances[index] === least);
  return new Map(cells.map((cell) => [cell.hex, Math.min(...middle.map((other) => stepsBetween(cell, other)))]));
}

export const MEASURES: Record<Exclude<ConstraintName, ResourceConstraint>, MeasureMaker> = {
  redApart: plain('redApart'),
  sameApart: plain('sameApart'),
  noRedOn: plain('noRedOn'),
  rareApart:
    ({ grid }, { number }) =>
    (hex) => {
      let count = 0;
      for (let side = 0; side < 6 && isRare(number[hex]); side++)
        if (isRare(number[grid.hexNeighbors[hex * 6 + side]])) count += 1;
      return count;
    },
  minCornerPips: atCorners((pips, paying, limit) => (paying === 3 ? limit - pips : 0)),
  maxCornerPips: atCorners((pips, _paying, limit) => pips - limit),
  largestGroup:
    ({ grid, terrains }, { terrain }, _region, limit) =>
    (hex) => {
      if (!terrains[terrain[hex]].roads) return 0;
      const group = [hex];
      for (let index = 0; index < group.length && group.length < limit + GROUP_OVERSHOOT; index++) {
        for (let side = 0; side < 6; side++) {
          const other = grid.hexNeighbors[group[index] * 6 + side];
          if (terrain[other] === terrain[hex] && !group.includes(other)) group.push(other);
        }
      }
      return Math.max(0, group.length - limit);
    },
  harborsAway:
    ({ grid, terrains }, { terrain, harbor }) =>
    (hex) => {
      let count = 0;
      for (let side = 0; side < 6; side++) {
        for (let slot = grid.hexCorners[hex * 6 + side] * 3, end = slot + 3; slot < end; slot++) {
          const edge = grid.cornerEdges[slot];
          if (edge !== NONE && harbor[edge] !== NONE && HARBOR_VALUES[harbor[edge]] === terrains[terrain[hex]].produces)
            count = 1;
        }
      }
      return count;
    },
  desertWithin: ({ grid, terrains }, { terrain }, region, limit) => {
    const steps = stepsFromMiddle(grid, region.hexes);
    return (hex) => (terrains[terrain[hex]].id === 'desert' ? Math.max(0, (steps.get(hex) ?? 0) - limit) : 0);
  },
};
