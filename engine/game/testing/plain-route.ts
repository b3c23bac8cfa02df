import { edgeCorners } from '../../../scenario-schema/geometry/neighbors.ts';

/** A seat's longest route, by trying every walk over the pieces of a view. */
export function plainRouteLength(pieces, seat) {
  const own = Object.keys(pieces).filter(
    (at) => pieces[at].seat === seat && ['road', 'ship'].includes(pieces[at].piece) && !pieces[at].blocked,
  );
  // A leg is a piece, taken toward one of its ends.
  const legs = own.flatMap((edge) => edgeCorners(edge).map((to, end, ends) => ({ edge, from: ends[1 - end], to })));
  for (const leg of legs) {
    const standing = pieces[leg.to];
    const blocked = standing && standing.seat !== seat;
    const building = ['settlement', 'city'].includes(standing?.piece);
    leg.onward = legs.filter(
      ({ edge, from }) => from === leg.to && !blocked && (building || pieces[edge].piece === pieces[leg.edge].piece),
    );
  }
  const used = new Set();
  const longestOf = (choices) => {
    let longest = 0;
    for (const { edge, onward } of choices) {
      if (used.has(edge)) continue;
      used.add(edge);
      longest = Math.max(longest, 1 + longestOf(onward));
      used.delete(edge);
    }
    return longest;
  };
  return longestOf(legs);
}
