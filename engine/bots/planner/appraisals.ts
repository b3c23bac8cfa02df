/** What trials have found, kept so that they need not be made again for each plan. */

interface Appraisal {
  readonly worth: number;
  readonly turn: number;
}

export class Appraisals {
  private readonly byMove = new Map<number, Appraisal>();

  /** What the move was found to be worth in the turn `since`, or later. */
  recall(move: number, since: number): number | undefined {
    const known = this.byMove.get(move);
    return known && known.turn >= since ? known.worth : undefined;
  }

  keep(move: number, turn: number, worth: number): number {
    this.byMove.set(move, { worth, turn });
    return worth;
  }
}
