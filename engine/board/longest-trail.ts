/** The longest walk that uses no link twice. Plain search answers the usual cases; packed ones go to the sweep. */
import { NONE } from './grid.ts';
import { MOST_LINKS, type TrailGraph } from './trail-graph.ts';
import { sweepLongestTrail } from './trail-sweep.ts';

const SEARCH_STEPS = 100_000;

const used = new Uint8Array(MOST_LINKS);
const reached = new Uint8Array(2 * MOST_LINKS);
const part = new Int16Array(2 * MOST_LINKS);
let stepsLeft = 0;

function walkFrom(graph: TrailGraph, node: number): number {
  if (--stepsLeft < 0) return 0;
  let best = 0;
  for (let slot = node * 3, end = slot + graph.degree[node]; slot < end; slot++) {
    const link = graph.links[slot];
    if (used[link]) continue;
    used[link] = 1;
    const length = 1 + walkFrom(graph, graph.across[slot]);
    used[link] = 0;
    if (length > best) best = length;
  }
  return best;
}

/** Gathers the nodes connected to `start` into `part`, and returns how many there are. */
function gatherPart(graph: TrailGraph, start: number): number {
  let size = 0;
  part[size++] = start;
  reached[start] = 1;
  for (let index = 0; index < size; index++) {
    for (let slot = part[index] * 3, end = slot + graph.degree[part[index]]; slot < end; slot++) {
      const next = graph.across[slot];
      if (reached[next]) continue;
      reached[next] = 1;
      part[size++] = next;
    }
  }
  return size;
}

function longestInPart(graph: TrailGraph, start: number): number {
  const size = gatherPart(graph, start);
  let linkEnds = 0;
  for (let index = 0; index < size; index++) linkEnds += graph.degree[part[index]];
  stepsLeft = SEARCH_STEPS;
  // Without a ring, the node that is gathered last is farthest from the start, so a longest walk begins there.
  if (linkEnds === 2 * (size - 1)) return walkFrom(graph, part[size - 1]);
  // A longest walk can always begin at an end or a fork, unless there is neither: then the part is one ring.
  let best = 0;
  for (let index = 0; index < size; index++) {
    if (graph.degree[part[index]] !== 2) best = Math.max(best, walkFrom(graph, part[index]));
  }
  if (stepsLeft < 0) return sweepLongestTrail(graph, [...part.subarray(0, size)]);
  return best === 0 ? size : best;
}

/** The longest walk that begins at a node. `NONE` when plain search is not enough. */
export function longestTrailFrom(graph: TrailGraph, node: number): number {
  stepsLeft = SEARCH_STEPS;
  const length = walkFrom(graph, node);
  return stepsLeft < 0 ? NONE : length;
}

/** Searches the whole graph, or only the part connected to one node. `NONE` when it is too tangled for the budget. */
export function longestTrail(graph: TrailGraph, onlyAround: number = NONE): number {
  for (let node = 0; node < graph.nodeCount; node++) reached[node] = 0;
  if (onlyAround !== NONE) return longestInPart(graph, onlyAround);
  let best = 0;
  for (let node = 0; node < graph.nodeCount; node++) {
    if (reached[node]) continue;
    const length = longestInPart(graph, node);
    if (length === NONE) return NONE;
    best = Math.max(best, length);
  }
  return best;
}
