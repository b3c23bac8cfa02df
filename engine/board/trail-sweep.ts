/**
 * The exact longest trail of a packed graph, by dynamic programming.
 *
 * Nodes are taken one at a time. The links that cross from taken nodes to the rest are the frontier, and all that
 * matters about the fragments of trail behind it is how their tips pair up. On a map the frontier is short, so there
 * are few such pairings however many trails there are.
 */
import { NONE } from './grid.ts';
import type { TrailGraph } from './trail-graph.ts';

const MOST_PAIRINGS = 3_000_000;
const ORDERS_TRIED = 16;

/** A slot holds the slot of its fragment's other tip, or one of these. */
const UNUSED = 254;
const TRAIL_END = 255;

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

/**
 * Joins the tips that meet at a node: all but `ending` pass through it (there are then none or two), and those end here.
 * Returns how many whole trails that completes, or `NONE` for a closed loop, which is found elsewhere with both ends at one node.
 */
function joinTips(mates: number[], passing: readonly number[], ending: readonly number[]): number {
  let completed = 0;
  const link = (a: number, b: number): void => {
    if (a !== TRAIL_END) mates[a] = b;
    if (b !== TRAIL_END) mates[b] = a;
    if (a === TRAIL_END && b === TRAIL_END) completed += 1;
  };
  if (passing.length === 2) {
    const [first, second] = passing;
    if (mates[first] === second) return NONE;
    link(mates[first], mates[second]);
    mates[first] = UNUSED;
    mates[second] = UNUSED;
  }
  for (const tip of ending) {
    link(mates[tip], TRAIL_END);
    mates[tip] = UNUSED;
  }
  return completed;
}

/** The ways in which the tips at a node can pass through it or end there. */
function waysToJoin(tips: readonly number[]): [passing: number[], ending: number[]][] {
  if (tips.length === 3) return tips.map((tip) => [tips.filter((other) => other !== tip), [tip]]);
  return tips.length === 2
    ? [
        [[...tips], []],
        [[], [...tips]],
      ]
    : [[[], [...tips]]];
}

class Sweep {
  best = 0;
  work = 0;
  /** The greatest number of links used so far, for each pairing. */
  private pairings: Map<string, number>;
  private readonly slotOfLink = new Map<number, number>();
  private readonly freeSlots: number[];

  constructor(private readonly slotCount: number) {
    this.pairings = new Map([[String.fromCharCode(UNUSED).repeat(slotCount), 0]]);
    this.freeSlots = [...Array(slotCount).keys()];
  }

  take(links: readonly number[]): void {
    const arriving = links.flatMap((link) => this.slotOfLink.get(link) ?? []);
    const leaving = links
      .filter((link) => !this.slotOfLink.has(link))
      .map((link) => {
        const slot = this.freeSlots.pop() as number;
        this.slotOfLink.set(link, slot);
        return slot;
      });
    const next = new Map<string, number>();
    for (const [pairing, length] of this.pairings) {
      for (let chosen = 0; chosen < 1 << leaving.length; chosen++) {
        this.extend(
          pairing,
          length,
          arriving,
          leaving.filter((_, bit) => chosen & (1 << bit)),
          next,
        );
      }
    }
    this.freeSlots.push(...arriving);
    this.pairings = next;
    this.work += next.size;
  }

  private extend(
    pairing: string,
    length: number,
    arriving: readonly number[],
    leaving: readonly number[],
    next: Map<string, number>,
  ): void {
    const before: number[] = [];
    for (let slot = 0; slot < this.slotCount; slot++) before.push(pairing.charCodeAt(slot));
    const tips = arriving.filter((slot) => before[slot] !== UNUSED);
    // A new link is a fragment of its own, with one tip in its slot and one, in a spare slot, at this node.
    for (const slot of leaving) {
      before[slot] = before.length;
      tips.push(before.length);
      before.push(slot);
    }
    const total = length + leaving.length;
    for (const [passing, ending] of waysToJoin(tips)) {
      const mates = before.slice();
      const completed = joinTips(mates, passing, ending);
      mates.length = this.slotCount;
      if (completed === 1 && mates.every((mate) => mate === UNUSED)) this.best = Math.max(this.best, total);
      if (completed !== 0 || mates.filter((mate) => mate === TRAIL_END).length > 2) continue;
      const key = String.fromCharCode(...mates);
      if ((next.get(key) ?? NONE) < total) next.set(key, total);
    }
  }
}

/** `nodes` must be one connected part of the graph. `NONE` when it is too tangled for the budget. */
export function sweepLongestTrail(graph: TrailGraph, nodes: readonly number[]): number {
  const stride = Math.ceil(nodes.length / ORDERS_TRIED);
  const { order, width } = nodes
    .filter((_, index) => index % stride === 0)
    .map((start) => orderFrom(graph, start))
    .reduce((best, other) => (other.cost < best.cost ? other : best));
  // A node's new links take their slots before its old ones give theirs up.
  const sweep = new Sweep(width + 2);
  for (const node of order) {
    sweep.take([...graph.links.subarray(node * 3, node * 3 + graph.degree[node])]);
    if (sweep.work > MOST_PAIRINGS) return NONE;
  }
  return sweep.best;
}
