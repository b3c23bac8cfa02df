/** What trials have found, kept so that they need not be made again for each plan. */
import type { Table } from '../../core/table.ts';

/** For how many rounds an appraisal serves while the seat cannot act on it. */
const ROUNDS_KEPT = 3;

interface Appraisal {
  readonly worth: number;
  readonly turn: number;
  readonly scene: number;
}

/** A number that changes with the roll, the knights and the seat's pieces. Everyone sees these. */
function sceneOf(table: Table, seat: number): number {
  const { knightCorner, knightState, knightStrength } = table;
  let scene =
    ((table.routeCount[seat] + table.buildingCount[seat]) * 2 + Number(table.shipMoved)) * 2 + Number(table.rolled);
  for (let knight = 0; knight < knightCorner.length; knight++)
    scene =
      (Math.imul(scene, 0x01000193) + knightCorner[knight] * 32 + knightState[knight] * 4 + knightStrength[knight]) | 0;
  return scene;
}

export class Appraisals {
  private readonly byMove = new Map<number, Appraisal>();

  /** What the move was last found to be worth, if that is recent. One that could be made now needs a trial of this very scene. */
  recall(table: Table, seat: number, move: number, isWithinReach: boolean): number | undefined {
    const known = this.byMove.get(move);
    if (!known) return undefined;
    const age = table.turnNumber - known.turn;
    const serves = isWithinReach ? age === 0 && known.scene === sceneOf(table, seat) : age <= ROUNDS_KEPT * table.seats;
    return serves ? known.worth : undefined;
  }

  keep(table: Table, seat: number, move: number, worth: number): number {
    this.byMove.set(move, { worth, turn: table.turnNumber, scene: sceneOf(table, seat) });
    return worth;
  }
}
