import { NONE } from '../board/grid.ts';
import type { Table } from '../core/table.ts';
import { readScores } from './scores.ts';

/** What has not happened in the last quarter of a game, nor in this many rounds, has stopped happening. */
const LEAST_QUIET_ROUNDS = 10;

function incomeOf({ earned }: Table): number {
  return earned.reduce((sum, cards) => sum + cards, 0);
}

/** Follows the scores through one game after another. */
export class Race {
  /** By seat, as last looked at. */
  readonly scores: number[];
  /** By seat: the most points that it has been behind. */
  readonly deficits: number[];
  leadChanges = 0;
  /** Whether a seat has beaten its own best score late in the game. */
  scoredLate = false;

  private readonly bestScores: number[];
  /** By round; `NONE` for a tie. */
  private readonly leaders: number[] = [];
  private leader: number = NONE;
  /** The turn after which it is late. In a very short game it always is. */
  private readonly late: number;
  private incomeUntilLate = 0;

  constructor(seats: number, maxTurns: number) {
    this.late = maxTurns - Math.max(maxTurns / 4, LEAST_QUIET_ROUNDS * seats);
    this.scores = new Array<number>(seats).fill(0);
    this.deficits = [...this.scores];
    this.bestScores = [...this.scores];
  }

  reset(): void {
    this.deficits.fill(0);
    this.bestScores.fill(0);
    this.leaders.length = 0;
    this.leader = NONE;
    this.leadChanges = this.incomeUntilLate = 0;
    this.scoredLate = this.late < 0;
  }

  /** Call when founding is over, and after each round. */
  look(table: Table): void {
    const { scores, deficits, bestScores } = this;
    const played = table.turnNumber - 1;
    readScores(table, scores);
    let top = scores[0];
    let leader = 0;
    for (let seat = 1; seat < scores.length; seat++) {
      if (scores[seat] >= top) leader = scores[seat] > top ? seat : NONE;
      top = Math.max(top, scores[seat]);
    }
    for (let seat = 0; seat < scores.length; seat++) {
      deficits[seat] = Math.max(deficits[seat], top - scores[seat]);
      if (scores[seat] <= bestScores[seat]) continue;
      bestScores[seat] = scores[seat];
      this.scoredLate ||= played > this.late;
    }
    if (played <= this.late && played + scores.length > this.late) this.incomeUntilLate = incomeOf(table);
    this.leaders.push(leader);
    if (leader !== NONE) this.passLead(leader);
  }

  /** The winner leads at the end, whatever the scores. */
  finish(table: Table, winner: number): void {
    readScores(table, this.scores);
    this.passLead(winner);
  }

  earnedLate(table: Table): boolean {
    return incomeOf(table) > this.incomeUntilLate;
  }

  /** `NONE` for a tie. */
  get halfwayLeader(): number {
    return this.leaders[this.leaders.length >> 1] ?? NONE;
  }

  private passLead(seat: number): void {
    if (this.leader !== NONE && this.leader !== seat) this.leadChanges += 1;
    this.leader = seat;
  }
}
