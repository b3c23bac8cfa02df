/** The order in which the sweep takes a graph's nodes, and how much a trail can still gain after each. */
import { NONE } from './grid.ts';
import type { TrailGraph } from './trail-graph.ts';

const ORDERS_TRIED = 16;
const IMPOSSIBLE = -1000;

/** A node as the sweep meets it. Each link of the frontier has a slot. */
export interface Stop {
  /** The slots of its links to earlier nodes, and to later ones. */
  readonly arriving: readonly number[];
  readonly leaving: readonly number[];
  /** The slots in use once it is taken. */
  readonly frontier: readonly number[];
  /**
   * A ceiling on the links that later nodes can add: by one bit for each used link of `frontier`, then by how many of
   * the trail's two ends are still to come.
   */
  readonly ahead: Int16Array;
}

function neighborsOf(graph: TrailGraph, node: number): number[] {
  return [...graph.across.subarray(node * 3, node * 3 + graph.degree[node])];
}

/** Always takes the node that widens the frontier least; among those, the one nearest to `start`. */
function orderFrom(graph: TrailGraph, start: number): { order: number[]; cost: number; width: number } {
  const nearestFirst = new Set([start]);
  for (const node of nearestFirst) for (const next of neighborsOf(graph, node)) nearestFirst.add(next);
  const takenNeighbors = new Uint8Array(graph.nodeCount);
  const growthOf = (node: number): number => graph.degree[node] - 2 * takenNeighbors[node];
  const order: number[] = [];
  let [frontier, width, cost] = [0, 0, 0];
  while (nearestFirst.size > 0) {
    let best = order.length === 0 ? start : NONE;
    for (const node of nearestFirst) {
      if (takenNeighbors[node] > 0 && (best === NONE || growthOf(node) < growthOf(best))) best = node;
    }
    nearestFirst.delete(best);
    order.push(best);
    frontier += growthOf(best);
    width = Math.max(width, frontier);
    cost += 3 ** frontier;
    for (const next of neighborsOf(graph, best)) takenNeighbors[next] += 1;
  }
  return { order, cost, width };
}

/** Of at most two bits: past the first node, no more links leave one. */
function bitCount(bits: number): number {
  return (bits & 1) + (bits >> 1);
}

/** The ceiling lets the links form separate loops, so it needs no pairings and is cheap. */
function lookAhead({ frontier, ahead }: Stop, next: Stop): void {
  const { arriving, leaving } = next;
  const staying = frontier.map((slot) => (arriving.includes(slot) ? NONE : next.frontier.indexOf(slot)));
  const firstLeaving = next.frontier.length - leaving.length;
  ahead.fill(IMPOSSIBLE);
  for (let used = 0; used < 1 << frontier.length; used++) {
    let kept = 0;
    let arrived = 0;
    for (let bit = 0; bit < frontier.length; bit++) {
      if (!(used & (1 << bit))) continue;
      if (staying[bit] === NONE) arrived += 1;
      else kept |= 1 << staying[bit];
    }
    for (let chosen = 0; chosen < 1 << leaving.length; chosen++) {
      const tips = arrived + bitCount(chosen);
      if (tips === 1 && !isDeadEnd(next)) continue;
      const later = (kept | (chosen << firstLeaving)) * 3 - (tips & 1);
      for (let ends = tips & 1; ends < 3; ends++)
        ahead[used * 3 + ends] = Math.max(ahead[used * 3 + ends], bitCount(chosen) + next.ahead[later + ends]);
    }
  }
}

/** A longest trail ends only where it has no link left to take. */
export function isDeadEnd({ arriving, leaving }: Stop): boolean {
  return arriving.length + leaving.length === 1;
}

/** `nodes` must be one connected part of the graph. */
export function stopsOf(graph: TrailGraph, nodes: readonly number[]): { stops: Stop[]; slotCount: number } {
  const stride = Math.ceil(nodes.length / ORDERS_TRIED);
  const { order, width } = nodes
    .filter((_, index) => index % stride === 0)
    .map((start) => orderFrom(graph, start))
    .reduce((best, other) => (other.cost < best.cost ? other : best));
  // A node's new links take their slots before its old ones give theirs up.
  const slotCount = width + 2;
  const freeSlots = [...Array(slotCount).keys()];
  const slotOfLink = new Map<number, number>();
  let frontier: number[] = [];
  const stops = order.map((node): Stop => {
    const links = [...graph.links.subarray(node * 3, node * 3 + graph.degree[node])];
    const arriving = links.flatMap((link) => slotOfLink.get(link) ?? []);
    const leaving = freeSlots.splice(0, links.length - arriving.length);
    for (const [index, link] of links.filter((each) => !slotOfLink.has(each)).entries())
      slotOfLink.set(link, leaving[index]);
    freeSlots.push(...arriving);
    frontier = [...frontier.filter((slot) => !arriving.includes(slot)), ...leaving];
    return { arriving, leaving, frontier, ahead: new Int16Array(3 << frontier.length) };
  });
  for (let index = stops.length - 2; index >= 0; index--) lookAhead(stops[index], stops[index + 1]);
  return { stops, slotCount };
}
