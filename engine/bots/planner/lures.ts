/** The overlays' hints, as worth by corner. */
import { type Point, pointOf } from '../../../scenario-schema/geometry/points.ts';
import { NONE } from '../../board/grid.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Table } from '../../core/table.ts';
import type { List } from '../../core/tasks.ts';
import { EMPTY } from '../../overlay/evaluate.ts';
import type { CornerHint } from '../../overlay/hints.ts';
import { isActive } from '../../rules/cities-and-knights/knights.ts';

export interface Lures {
  /** For reaching a corner by road or ship, for settling on it, and for standing a knight there. */
  readonly route: Float32Array;
  readonly settlement: Float32Array;
  readonly knight: Float32Array;
  /** The largest of the first two, which tell a search how far it is worth going. */
  mostForRoute: number;
  mostForSettlement: number;
}

/** A knight goes only where its owner's lines lead, so part of its lure draws those too. */
const WAY_FOR_KNIGHTS = 0.5;

/** How much of a hint's pull is left one edge further away, and how much an inactive knight feels where an active one is wanted. */
const PULL_PER_EDGE = 0.75;
const INACTIVE_SHARE = 0.6;
const FARTHEST = 255;
const PULL_BY_EDGES = Float64Array.from({ length: FARTHEST + 1 }, (_, edges) => PULL_PER_EDGE ** edges);

function areAlike(first: List, second: List = EMPTY): boolean {
  if (first === second) return true;
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false;
  return true;
}

/** The sums are made again only when a hint has something new to say. */
export class LureCache {
  private lures: Lures | undefined;
  /** By hint: what it said last. */
  private readonly said: List[] = [];

  /** `isUnchanged`: the board is as it was the last time, so the hints are not asked. */
  of(table: Table, seat: number, isUnchanged: boolean): Lures {
    if (isUnchanged && this.lures) return this.lures;
    const { cornerCount } = table.grid;
    const { ofCorners } = table.rules.overlays.hints;
    this.lures ??= {
      route: new Float32Array(cornerCount),
      settlement: new Float32Array(cornerCount),
      knight: new Float32Array(cornerCount),
      mostForRoute: 0,
      mostForSettlement: 0,
    };
    let changed = false;
    for (let index = 0; index < ofCorners.length; index++) {
      const worths = ofCorners[index].worths(table, seat);
      changed ||= !areAlike(worths, this.said[index]);
      this.said[index] = worths;
    }
    if (changed) this.addUp(this.lures, ofCorners);
    return this.lures;
  }

  private addUp(lures: Lures, hints: readonly CornerHint[]): void {
    lures.route.fill(0);
    lures.settlement.fill(0);
    lures.knight.fill(0);
    lures.mostForRoute = 0;
    lures.mostForSettlement = 0;
    for (const [index, hint] of hints.entries()) {
      const worths = this.said[index];
      const sums = lures[hint.for];
      for (let at = 0; at < worths.length; at += 2) {
        sums[worths[at]] += worths[at + 1];
        if (hint.for === 'knight') lures.route[worths[at]] += WAY_FOR_KNIGHTS * worths[at + 1];
        lures.mostForRoute = Math.max(lures.mostForRoute, lures.route[worths[at]]);
        lures.mostForSettlement = Math.max(lures.mostForSettlement, lures.settlement[worths[at]]);
      }
    }
  }
}

/** What the hints for knights say to a seat. They are asked before a round of trials, and hold for all of it. */
export class KnightPulls {
  private readonly hints: readonly CornerHint[];
  private readonly said: List[];
  private readonly points: readonly Point[];
  /** By corner: about how many edges away each other corner is, as the crow flies. */
  private readonly distances: (Uint8Array | undefined)[];
  /** By corner, for an inactive knight and then an active one. Below 0 until it is asked for. */
  private readonly pulls: Float64Array;

  constructor({ overlays, grid }: Ruleset) {
    this.hints = overlays.hints.ofKnights;
    this.said = this.hints.map(() => EMPTY);
    this.points = this.hints.length === 0 ? [] : grid.names.corner.map(pointOf);
    this.distances = this.points.map(() => undefined);
    this.pulls = new Float64Array(2 * grid.cornerCount);
  }

  ask(table: Table, seat: number): void {
    for (let index = 0; index < this.hints.length; index++) {
      const worths = this.hints[index].worths(table, seat);
      if (!areAlike(worths, this.said[index])) this.pulls.fill(-1);
      this.said[index] = worths;
    }
  }

  get areNone(): boolean {
    return this.said.every((worths) => worths.length === 0);
  }

  /** A knight is pulled by the hinted corner that pulls it hardest. */
  at(corner: number, active: boolean): number {
    const cell = 2 * corner + Number(active);
    if (this.pulls[cell] >= 0) return this.pulls[cell];
    const edges = this.edgesFrom(corner);
    let hardest = 0;
    for (let index = 0; index < this.hints.length; index++) {
      const worths = this.said[index];
      const share = this.hints[index].active && !active ? INACTIVE_SHARE : 1;
      for (let at = 0; at < worths.length; at += 2) {
        const pull = worths[at + 1] * share * PULL_BY_EDGES[edges[worths[at]]];
        if (pull > hardest) hardest = pull;
      }
    }
    this.pulls[cell] = hardest;
    return hardest;
  }

  /** On all of the seat's knights. */
  total(table: Table, seat: number): number {
    const each = table.rules.sizes.knights;
    let total = 0;
    for (let knight = seat * each; knight < (seat + 1) * each; knight++)
      if (table.knightCorner[knight] !== NONE) total += this.at(table.knightCorner[knight], isActive(table, knight));
    return total;
  }

  private edgesFrom(corner: number): Uint8Array {
    const from = this.points[corner];
    this.distances[corner] ??= Uint8Array.from(this.points, ({ x, y }) =>
      Math.min(FARTHEST, Math.round(1.15 * Math.hypot(x - from.x, y - from.y))),
    );
    return this.distances[corner];
  }
}
