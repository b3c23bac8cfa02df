import { cornerEdges, edgeCorners } from '../../../scenario-schema/geometry/neighbors.ts';

/** A seat's longest route, by trying every walk over the pieces of a view. */
export function plainRouteLength(pieces, seat) {
  const own = Object.keys(pieces).filter(
    (at) => pieces[at].seat === seat && ['road', 'ship'].includes(pieces[at].piece) && !pieces[at].blocked,
  );
  const walk = (edge, from, used) => {
    const corner = edgeCorners(edge).find((end) => end !== from);
    if (pieces[corner] && pieces[corner].seat !== seat) return used.length;
    const building = ['settlement', 'city'].includes(pieces[corner]?.piece);
    const onward = cornerEdges(corner).filter(
      (next) => own.includes(next) && !used.includes(next) && (building || pieces[next].piece === pieces[edge].piece),
    );
    return Math.max(used.length, ...onward.map((next) => walk(next, corner, [...used, next])));
  };
  return Math.max(0, ...own.flatMap((edge) => edgeCorners(edge).map((from) => walk(edge, from, [edge]))));
}
