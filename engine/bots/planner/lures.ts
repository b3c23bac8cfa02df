/** The overlays' hints, as worth by corner. */
import type { Table } from '../../core/table.ts';

export interface Lures {
  /** For reaching a corner by road or ship, for settling on it, and for standing a knight there. */
  readonly route: Float32Array;
  readonly settlement: Float32Array;
  readonly knight: Float32Array;
}

/** A knight goes only where its owner's lines lead, so part of its lure draws those too. */
const WAY_FOR_KNIGHTS = 0.5;

/** Hints are slow to work out, so they are kept for as long as the turn lasts and no piece is placed or moved. */
export class LureCache {
  private lures: Lures | undefined;
  private key = '';

  of(table: Table, seat: number): Lures {
    const { cornerCount } = table.grid;
    const { hints } = table.rules.overlays;
    this.lures ??= {
      route: new Float32Array(cornerCount),
      settlement: new Float32Array(cornerCount),
      knight: new Float32Array(cornerCount),
    };
    const key =
      hints.length === 0
        ? ''
        : `${table.turnNumber} ${table.routeCount[seat]} ${table.buildingCount[seat]} ${table.shipMoved}`;
    if (key === this.key) return this.lures;
    this.key = key;
    for (const worths of Object.values(this.lures)) worths.fill(0);
    for (const hint of hints) {
      if (hint.for === 'seat' || !hint.holds(table, seat)) continue;
      for (const corner of hint.corners(table, seat)) {
        const worth = hint.worth(table, seat, corner);
        this.lures[hint.for][corner] += worth;
        if (hint.for === 'knight') this.lures.route[corner] += WAY_FOR_KNIGHTS * worth;
      }
    }
    return this.lures;
  }
}
