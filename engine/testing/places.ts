/** Places as a person points at them. Every result is a canonical name. */
import {
  CORNER_DIRECTIONS,
  cornerEdges,
  hexCorners,
  hexEdges,
  SIDE_DIRECTIONS,
} from '../../scenario-schema/geometry/neighbors.ts';

/** The six corners of a hex: `corners('0,0').NE`. */
export const corners = (hex) => Object.fromEntries(hexCorners(hex).map((name, i) => [CORNER_DIRECTIONS[i], name]));

/** The six sides of a hex: `sides('0,0').W`. */
export const sides = (hex) => Object.fromEntries(hexEdges(hex).map((name, i) => [SIDE_DIRECTIONS[i], name]));

/** The edges along a chain of neighboring corners. */
export function path(...chain) {
  return chain.slice(1).map((to, index) => {
    const edge = cornerEdges(chain[index]).find((each) => cornerEdges(to).includes(each));
    if (!edge || to === chain[index]) throw new Error(`${chain[index]} and ${to} are not neighbors.`);
    return edge;
  });
}

/** The corners of the zigzag that runs east along the top of row `r`, from the north-west corner of hex `q,r`. */
export const zigzag = (q, r, edgeCount) =>
  Array.from({ length: edgeCount + 1 }, (_, index) => corners(`${q + (index >> 1)},${r}`)[index % 2 ? 'N' : 'NW']);

/** The upright edge at a corner: the one way off a zigzag. */
export const spur = (corner) => cornerEdges(corner).find((edge) => edge.endsWith(',E'));

/** Eleven corners across the middle of a board, and the ten edges between them. `Z[5]` is the top of hex 0,0. */
export const Z = zigzag(-2, 0, 10);
export const LINE = path(...Z);
