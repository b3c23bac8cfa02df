import { NONE } from '../board/grid.ts';
import type { Table } from '../core/table.ts';
import { readScores } from './scores.ts';

/** Follows the scores through one game after another. */
export class Race {
  /** By seat, as last looked at. */
  readonly scores: number[];
  /** By seat: the most points that it has been behind. */
  readonly deficits: number[];
  leadChanges = 0;
  /** The last turns by which a seat had beaten its own best score, and by which a roll had paid. */
  lastGain = 0;
  lastIncome = 0;

  private readonly bestScores: number[];
  /** By round; `NONE` for a tie. */
  private readonly leaders: number[] = [];
  private leader: number = NONE;
  private income = 0;

  constructor(seats: number) {
    this.scores = new Array<number>(seats).fill(0);
    this.deficits = [...this.scores];
    this.bestScores = [...this.scores];
  }

  reset(): void {
    this.deficits.fill(0);
    this.bestScores.fill(0);
    this.leaders.length = 0;
    this.leader = NONE;
    this.leadChanges = this.lastGain = this.lastIncome = this.income = 0;
  }

  /** Call when founding is over, and after each round. */
  look(table: Table): void {
    const { scores, deficits, bestScores } = this;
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
      this.lastGain = table.turnNumber - 1;
    }
    let income = 0;
    for (let cell = 0; cell < table.earned.length; cell++) income += table.earned[cell];
    if (income > this.income) this.lastIncome = table.turnNumber - 1;
    this.income = income;
    this.leaders.push(leader);
    if (leader !== NONE) this.passLead(leader);
  }

  /** The winner leads at the end, whatever the scores. */
  finish(table: Table, winner: number): void {
    readScores(table, this.scores);
    this.passLead(winner);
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
