import { LIMITS } from '../../scenario-schema/format/limits.ts';

/** All of one seat's roads and ships. */
export const MOST_LINKS = 2 * LIMITS.pieces;

/** A graph in which at most three links meet at a node. It is filled anew for each search, without allocating. */
export class TrailGraph {
  nodeCount = 0;
  linkCount = 0;
  readonly degree: Uint8Array = new Uint8Array(2 * MOST_LINKS);
  /** Three per node: its links, and the node at the far end of each. */
  readonly links: Int16Array = new Int16Array(6 * MOST_LINKS);
  readonly across: Int16Array = new Int16Array(6 * MOST_LINKS);

  clear(): void {
    this.nodeCount = 0;
    this.linkCount = 0;
  }

  addNode(): number {
    this.degree[this.nodeCount] = 0;
    return this.nodeCount++;
  }

  addLink(from: number, to: number): void {
    const link = this.linkCount++;
    const atFrom = from * 3 + this.degree[from]++;
    const atTo = to * 3 + this.degree[to]++;
    this.links[atFrom] = link;
    this.across[atFrom] = to;
    this.links[atTo] = link;
    this.across[atTo] = from;
  }
}
