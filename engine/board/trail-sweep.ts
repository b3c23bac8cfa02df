/**
 * The exact longest trail of a packed graph, by dynamic programming.
 *
 * Nodes are taken one at a time. The links that cross from taken nodes to the rest are the frontier, and all that
 * matters about the fragments of trail behind it is how their tips pair up. On a map the frontier is short, so there
 * are few such pairings however many trails there are. A sweep aims at a length, and drops the pairings that can
 * no longer reach it.
 */
import { NONE } from './grid.ts';
import type { TrailGraph } from './trail-graph.ts';
import { Pairings } from './trail-pairings.ts';
import { isDeadEnd, type Stop, stopsOf } from './trail-stops.ts';

const MOST_PAIRINGS = 5_000_000;

/** A slot holds the slot of its fragment's other tip, or one of these. */
const UNUSED = 254;
const TRAIL_END = 255;

class Sweep {
  best = 0;
  work = 0;
  private aim = 0;
  private pairings: Pairings;
  private next: Pairings;
  /** The pairing being extended. Three spare slots hold the near tips of the links that leave the node. */
  private readonly mates: Uint8Array;
  private readonly tips = new Uint8Array(3);
  private tipCount = 0;

  constructor(private readonly slotCount: number) {
    this.pairings = new Pairings(slotCount);
    this.next = new Pairings(slotCount);
    this.mates = new Uint8Array(slotCount + 3);
  }

  /** Finds the longest trail if it has at least `aim` links. Shorter ones may raise `best` on the way. */
  run(stops: readonly Stop[], aim: number): void {
    this.aim = aim;
    this.pairings.clear();
    this.pairings.offer(this.mates.fill(UNUSED), 0);
    for (const stop of stops) {
      this.next.clear();
      for (let position = 0; position < this.pairings.size; position++) {
        for (let chosen = 0; chosen < 1 << stop.leaving.length; chosen++) this.extend(stop, position, chosen);
      }
      [this.pairings, this.next] = [this.next, this.pairings];
      this.work += this.pairings.size;
      if (this.pairings.size === 0 || this.work > MOST_PAIRINGS) return;
    }
  }

  /** Takes up a pairing with the `chosen` leaving links, each a new fragment. Returns the links used so far. */
  private load({ arriving, leaving }: Stop, position: number, chosen: number): number {
    const { mates, tips, slotCount, pairings } = this;
    let length = pairings.lengths[position];
    for (let slot = 0; slot < slotCount; slot++) mates[slot] = pairings.mates[position * slotCount + slot];
    this.tipCount = 0;
    for (const slot of arriving) if (mates[slot] !== UNUSED) tips[this.tipCount++] = slot;
    for (let bit = 0; bit < leaving.length; bit++) {
      if (!(chosen & (1 << bit))) continue;
      mates[leaving[bit]] = slotCount + bit;
      mates[slotCount + bit] = leaving[bit];
      tips[this.tipCount++] = slotCount + bit;
      length += 1;
    }
    return length;
  }

  private extend(stop: Stop, position: number, chosen: number): void {
    const { tips, mates } = this;
    const length = this.load(stop, position, chosen);
    const { tipCount } = this;
    if (tipCount === 0) this.keep(stop, length, 0);
    else if (tipCount === 1 && isDeadEnd(stop)) this.keep(stop, length, this.end(tips[0]));
    else if (tipCount === 2) this.keep(stop, length, this.pass(tips[0], tips[1]));
    for (let ending = 0; tipCount === 3 && ending < 3; ending++) {
      if (ending > 0) this.load(stop, position, chosen);
      const first = tips[(ending + 1) % 3];
      const second = tips[(ending + 2) % 3];
      if (mates[first] !== second) this.keep(stop, length, this.pass(first, second) + this.end(tips[ending]));
    }
  }

  /** Makes two far tips those of one fragment. Returns 1 if that completes a trail. */
  private pair(first: number, second: number): number {
    if (first !== TRAIL_END) this.mates[first] = second;
    if (second !== TRAIL_END) this.mates[second] = first;
    return first === TRAIL_END && second === TRAIL_END ? 1 : 0;
  }

  /** Closing a loop completes a trail too: one that ends where it began. */
  private pass(first: number, second: number): number {
    const { mates } = this;
    const completed = mates[first] === second ? 1 : this.pair(mates[first], mates[second]);
    mates[first] = UNUSED;
    mates[second] = UNUSED;
    return completed;
  }

  private end(tip: number): number {
    const completed = this.pair(this.mates[tip], TRAIL_END);
    this.mates[tip] = UNUSED;
    return completed;
  }

  private keep({ frontier, ahead }: Stop, length: number, completed: number): void {
    const { mates } = this;
    let used = 0;
    let ends = 0;
    for (let bit = 0; bit < frontier.length; bit++) {
      if (mates[frontier[bit]] !== UNUSED) used |= 1 << bit;
      if (mates[frontier[bit]] === TRAIL_END) ends += 1;
    }
    if (completed === 1 && used === 0 && length > this.best) this.best = length;
    if (completed === 0 && ends <= 2 && length + ahead[used * 3 + 2 - ends] >= this.aim) this.next.offer(mates, length);
  }
}

/** `nodes` must be one connected part of the graph. `NONE` when it is too tangled for the budget. */
export function sweepLongestTrail(graph: TrailGraph, nodes: readonly number[]): number {
  const { stops, slotCount } = stopsOf(graph, nodes);
  const sweep = new Sweep(slotCount);
  // A length that is out of reach costs little to rule out, so the aim comes down one link at a time.
  for (let aim = nodes.length + 1; aim > sweep.best; aim--) {
    sweep.run(stops, aim);
    if (sweep.work > MOST_PAIRINGS) return NONE;
  }
  return sweep.best;
}
