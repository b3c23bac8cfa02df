/** What trials have found, kept so that they need not be made again for each plan. */
import type { Table } from '../../core/table.ts';

interface Appraisal {
  readonly worth: number;
  readonly turn: number;
  readonly scene: number;
}

function mix(scene: number, value: number): number {
  return (Math.imul(scene, 0x01000193) + value) & 0x3fffffff;
}

/**
 * A number that changes with what a trial is likeliest to turn on: the seat's knights and lines, and how the hints rate
 * its standing. The seat sees all of these.
 */
export function sceneOf(table: Table, seat: number): number {
  const each = table.rules.sizes.knights;
  let scene = mix(table.rules.overlays.hints.standing(table, seat), table.routeCount[seat]);
  for (let knight = seat * each; knight < (seat + 1) * each; knight++)
    scene = mix(scene, table.knightCorner[knight] * 4 + table.knightStrength[knight]);
  return scene;
}

export class Appraisals {
  private readonly byMove = new Map<number, Appraisal>();

  /** What the move was found to be worth in or after the turn `since`; in that very scene, if one is named. */
  recall(move: number, since: number, scene?: number): number | undefined {
    const known = this.byMove.get(move);
    return known && known.turn >= since && (scene === undefined || known.scene === scene) ? known.worth : undefined;
  }

  keep(move: number, turn: number, scene: number, worth: number): number {
    this.byMove.set(move, { worth, turn, scene });
    return worth;
  }
}
