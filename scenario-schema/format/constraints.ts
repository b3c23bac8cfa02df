/** What the deal of a region can be asked to meet. */
import { type Static, Type } from '@sinclair/typebox';
import { closed, Id, optional, whole } from './basics.ts';
import type { Region } from './layout.ts';
import { LIMITS } from './limits.ts';

/** The least and the most that each limit may be. */
export const CONSTRAINT_RANGES = {
  minCornerPips: [3, 15],
  maxCornerPips: [1, 15],
  minResourcePips: [1, 5 * LIMITS.hexes],
  maxResourcePips: [1, 5 * LIMITS.hexes],
  fairShareWithin: [1, 100],
  largestGroup: [1, 12],
  desertWithin: [0, 20],
} as const;

const limit = (name: keyof typeof CONSTRAINT_RANGES): ReturnType<typeof whole> =>
  whole(CONSTRAINT_RANGES[name][0], CONSTRAINT_RANGES[name][1]);

export type Constraints = Static<typeof Constraints>;
export const Constraints = closed({
  redApart: optional(Type.Boolean(), 'Red numbers apart', 'No 6 or 8 beside another. On unless switched off.'),
  sameApart: optional(Type.Boolean(), 'Equal numbers apart', 'No number beside the same number.'),
  rareApart: optional(Type.Boolean(), '2 and 12 apart', 'No 2 or 12 beside another.'),
  noRedOn: optional(Type.Array(Id), 'No red numbers on', 'Terrains that never get a 6 or an 8.'),
  minCornerPips: optional(limit('minCornerPips'), 'Fewest pips at a corner', 'Holds where three numbers meet.'),
  maxCornerPips: optional(limit('maxCornerPips'), 'Most pips at a corner', 'Holds at every corner of the region.'),
  noNumberTwice: optional(Type.Boolean(), 'No number twice', 'No resource has the same number twice in the region.'),
  redSpread: optional(Type.Boolean(), 'Red numbers spread', 'No resource has two more of the 6s and 8s than another.'),
  minResourcePips: optional(
    limit('minResourcePips'),
    'Fewest pips for a resource',
    'For each resource that the region has.',
  ),
  maxResourcePips: optional(
    limit('maxResourcePips'),
    'Most pips for a resource',
    'For each resource that the region has.',
  ),
  fairShareWithin: optional(
    limit('fairShareWithin'),
    'Pips from the fair share',
    "How far a resource's pips may be from the region's average per hex, times its hexes.",
  ),
  largestGroup: optional(
    limit('largestGroup'),
    'Largest group',
    'The most land hexes of one terrain that may lie together. 1 keeps equal terrains apart.',
  ),
  harborsAway: optional(
    Type.Boolean(),
    'Harbors away',
    'No hex shares a corner with a 2:1 harbor for its own resource.',
  ),
  desertWithin: optional(
    limit('desertWithin'),
    'Desert near the center',
    'How many hexes from the middle of the region a dealt desert may lie. 0 is the middle itself.',
  ),
});

export type ConstraintName = keyof Constraints;

/** By what a deal can move to meet them: terrains, numbers, or either. */
export const CONSTRAINT_GROUPS = {
  terrains: ['harborsAway', 'largestGroup', 'desertWithin'],
  numbers: ['redApart', 'sameApart', 'rareApart', 'noRedOn', 'minCornerPips', 'maxCornerPips'],
  resources: ['noNumberTwice', 'redSpread', 'minResourcePips', 'maxResourcePips', 'fairShareWithin'],
} as const satisfies Record<string, readonly ConstraintName[]>;

export function terrainConstraintsOf(constraints: Constraints): Constraints {
  const names: readonly string[] = CONSTRAINT_GROUPS.terrains;
  return Object.fromEntries(Object.entries(constraints).filter(([name]) => names.includes(name)));
}

/** The constraints that have a say in a region's deal, whether it sets them or not. */
export function bindingConstraints(region: Region, dealsTerrains: boolean): ConstraintName[] {
  const { numbering = 'random', order = [], numbers = {} } = region;
  const shuffles = numbering === 'random' && order.length + Object.keys(numbers).length > 0;
  return [
    ...(dealsTerrains ? CONSTRAINT_GROUPS.terrains : []),
    ...(shuffles ? CONSTRAINT_GROUPS.numbers : []),
    ...(shuffles || (dealsTerrains && numbering !== 'pile') ? CONSTRAINT_GROUPS.resources : []),
  ];
}
