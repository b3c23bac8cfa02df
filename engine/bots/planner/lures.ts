/** The overlays' hints, as worth by corner. */
import { type Point, pointOf } from '../../../scenario-schema/geometry/points.ts';
import { type Grid, NONE } from '../../board/grid.ts';
import type { Table } from '../../core/table.ts';
import type { List } from '../../core/tasks.ts';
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
      changed ||= worths !== this.said[index];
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

/** By grid, then corner: about how many edges away each other corner is, as the crow flies. */
const distances = new WeakMap<Grid, { readonly points: readonly Point[]; readonly rows: Uint8Array[] }>();

function edgesFrom(grid: Grid, corner: number): Uint8Array {
  let known = distances.get(grid);
  if (!known) {
    known = { points: grid.names.corner.map(pointOf), rows: new Array(grid.cornerCount) };
    distances.set(grid, known);
  }
  const { points, rows } = known;
  const from = points[corner];
  rows[corner] ??= Uint8Array.from(points, ({ x, y }) =>
    Math.min(FARTHEST, Math.round(1.15 * Math.hypot(x - from.x, y - from.y))),
  );
  return rows[corner];
}

/** What the hints for knights say to one seat at one moment. */
export class KnightPulls {
  private readonly said: readonly List[];

  constructor(
    private readonly table: Table,
    seat: number,
  ) {
    this.said = table.rules.overlays.hints.ofKnights.map((hint) => hint.worths(table, seat));
  }

  get areNone(): boolean {
    return this.said.every((worths) => worths.length === 0);
  }

  /** A knight is pulled by the hinted corner that pulls it hardest. */
  at(corner: number, active: boolean): number {
    const { ofKnights } = this.table.rules.overlays.hints;
    const edges = edgesFrom(this.table.grid, corner);
    let hardest = 0;
    for (let index = 0; index < ofKnights.length; index++) {
      const worths = this.said[index];
      const share = ofKnights[index].active && !active ? INACTIVE_SHARE : 1;
      for (let at = 0; at < worths.length; at += 2) {
        const pull = worths[at + 1] * share * PULL_BY_EDGES[edges[worths[at]]];
        if (pull > hardest) hardest = pull;
      }
    }
    return hardest;
  }
}

export function knightLureWorth(table: Table, seat: number): number {
  if (table.rules.overlays.hints.ofKnights.length === 0) return 0;
  const each = table.rules.sizes.knights;
  let pulls: KnightPulls | undefined;
  let worth = 0;
  for (let knight = seat * each; knight < (seat + 1) * each; knight++) {
    if (table.knightCorner[knight] === NONE) continue;
    pulls ??= new KnightPulls(table, seat);
    worth += pulls.at(table.knightCorner[knight], isActive(table, knight));
  }
  return worth;
}
