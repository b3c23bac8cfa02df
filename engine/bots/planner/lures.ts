/** The overlays' hints, as worth by corner. */
import type { Table } from '../../core/table.ts';

export interface Lures {
  /** For reaching a corner by road or ship, and for settling on it. */
  readonly route: Float32Array;
  readonly settlement: Float32Array;
}

/** Hints are slow to work out, so they are kept for as long as the turn lasts and no piece is placed or moved. */
export class LureCache {
  private lures: Lures | undefined;
  private key = '';

  of(table: Table, seat: number): Lures {
    const { cornerCount } = table.grid;
    const { hints } = table.rules.overlays;
    this.lures ??= { route: new Float32Array(cornerCount), settlement: new Float32Array(cornerCount) };
    const key =
      hints.length === 0
        ? ''
        : `${table.turnNumber} ${table.routeCount[seat]} ${table.buildingCount[seat]} ${table.shipMoved}`;
    if (key === this.key) return this.lures;
    this.key = key;
    this.lures.route.fill(0);
    this.lures.settlement.fill(0);
    for (const hint of hints) {
      if (hint.for === 'seat' || !hint.holds(table, seat)) continue;
      for (const corner of hint.corners(table, seat)) this.lures[hint.for][corner] += hint.worth(table, seat, corner);
    }
    return this.lures;
  }
}
