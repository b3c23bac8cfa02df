/** Counting and measuring a dealt board. */
import { isRedNumber } from '../../../scenario-schema/format/names.ts';
import {
  cornerEdges,
  edgeCorners,
  hexCorners,
  hexesAt,
  hexNeighbors,
} from '../../../scenario-schema/geometry/neighbors.ts';
import { describeDeal } from '../../game/dealt.ts';
import { tally } from '../../testing/counts.ts';
import { dealt } from '../../testing/match.ts';

/** What `hexwright deal --json` prints. */
export const dealOf = (scenario, setup) => describeDeal(dealt(scenario, setup).game);

/** The names of the hexes that pass the test. */
export const hexesWhere = ({ hexes }, test) => Object.keys(hexes).filter((name) => test(hexes[name]));

export const landOf = (deal, region) => hexesWhere(deal, (hex) => hex.region === region && hex.terrain !== 'sea');

/** A region's terrains counted, and its numbers on the board and in its pile, each from the lowest up. */
export function contentsOf(deal, region) {
  const hexes = Object.values(deal.hexes).filter((hex) => hex.region === region);
  const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
  return {
    terrains: tally(hexes.map(({ terrain }) => terrain)),
    numbers: ascending(hexes.flatMap(({ number }) => number ?? [])),
    pile: ascending(deal.numberPiles[region] ?? []),
  };
}

/** From north to south. */
export const rowLengths = ({ hexes }) =>
  Object.values(tally(Object.keys(hexes).map((name) => `row ${name.split(',')[1]}`)));

/** The hexes, split into groups that are joined by sides. */
export function groupsOf(hexes) {
  const left = new Set(hexes);
  const groups = [];
  for (const start of left) {
    const group = new Set([start]);
    for (const hex of group) for (const next of hexNeighbors(hex)) if (left.delete(next)) group.add(next);
    groups.push([...group]);
  }
  return groups;
}

export const neighborsOfCorner = (corner) =>
  cornerEdges(corner)
    .flatMap(edgeCorners)
    .filter((each) => each !== corner);

/** How many edges of the board lie between the nearest of the hexes `from` and a corner, or a hex's nearest corner. */
export function distancesFrom(deal, from) {
  const steps = new Map(from.flatMap(hexCorners).map((corner) => [corner, 0]));
  for (const [corner, distance] of steps) {
    const onBoard = cornerEdges(corner).filter((edge) => hexesAt(edge).some((hex) => hex in deal.hexes));
    for (const next of onBoard.flatMap(edgeCorners)) if (!steps.has(next)) steps.set(next, distance + 1);
  }
  const toCorner = (corner) => steps.get(corner);
  return { toCorner, toHex: (hex) => Math.min(...hexCorners(hex).map(toCorner)) };
}

/** The hexes whose 6 or 8 lies beside another. */
export function touchingReds(deal) {
  const reds = hexesWhere(deal, ({ number }) => isRedNumber(number));
  return reds.filter((hex) => hexNeighbors(hex).some((next) => reds.includes(next)));
}

/** The harbors that are not on the coast of this land, or that share a corner with another. */
export function misplacedHarbors({ harbors }, land) {
  const uses = tally(Object.keys(harbors).flatMap(edgeCorners));
  const onCoast = (edge) => hexesAt(edge).filter((hex) => land.includes(hex)).length === 1;
  return Object.keys(harbors).filter((edge) => !onCoast(edge) || edgeCorners(edge).some((corner) => uses[corner] > 1));
}

/** Corners, no two side by side, that could all be settled at once. Picked greedily, so there may be more. */
export function sitesAmong(corners) {
  const sites = new Set();
  for (const corner of corners) if (!neighborsOfCorner(corner).some((next) => sites.has(next))) sites.add(corner);
  return [...sites];
}

export const cornersOf = (hexes) => [...new Set(hexes.flatMap(hexCorners))].sort();
