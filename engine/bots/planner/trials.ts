/** Valuing a move by playing it on a copy. */
import { NONE } from '../../board/grid.ts';
import { listMoves, playMove, refusalOf } from '../../core/flow.ts';
import { ACT, IntList, MOVE_KNIGHT, typeOf } from '../../core/moves.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { Table } from '../../core/table.ts';
import type { Wait } from '../../core/tasks.ts';
import { held, returnToBank, takeFromBank } from '../../rules/base/bank.ts';
import { FOUND_BUILDING, FOUND_ROUTE } from '../../rules/base/founding.ts';
import { ACTIVE, JUST_ACTIVATED } from '../../rules/cities-and-knights/knights.ts';
import { POINT, patienceOf } from './economy.ts';
import { CARD_WORTH, standingOf } from './standing.ts';

/** The candidates that are tried of a choice, of one that follows from it, and of one more. */
const WIDTHS = [30, 12, 4];
const FOLLOW_UPS = 12;
/** What a gain that must wait for the next turn counts for. */
const NEXT_TURN = 0.8;

/** At most `width` of the moves, evenly spread. Counting from the end keeps a pass, which is listed last, among them. */
function sample(moves: readonly number[], width: number): number[] {
  const stride = Math.ceil(moves.length / width);
  return moves.filter((_, index) => (moves.length - 1 - index) % stride === 0);
}

export class Trials {
  private readonly copies: Table[];
  private readonly funded: Table;
  private readonly moves = new IntList();
  private patience = 1;

  constructor(rules: Ruleset) {
    this.copies = WIDTHS.map(() => new Table(rules));
    this.funded = new Table(rules);
  }

  private listed(table: Table): number[] {
    listMoves(table, table.top.seat, this.moves);
    return this.moves.toArray();
  }

  /** Plays the move and the prompts that follow from it. The seat's own choices are tried from `depth` on. */
  private resolve(table: Table, seat: number, move: number, depth: number): void {
    playMove(table, table.top.seat, move);
    for (let left = FOLLOW_UPS; left > 0 && !table.outcome && table.tasks.length > 1; left--) {
      const { rule, seat: decider } = table.top;
      const moves = rule === FOUND_BUILDING || rule === FOUND_ROUTE ? [] : this.listed(table);
      if (moves.length === 0) break;
      const looksAhead = (rule as Wait).choiceType && decider === seat && depth < WIDTHS.length;
      playMove(table, decider, looksAhead ? this.bestAt(table, seat, moves, depth) : moves[0]);
    }
  }

  private after(table: Table, seat: number, move: number, depth: number): number {
    const copy = this.copies[depth];
    copy.copyFrom(table);
    this.resolve(copy, seat, move, depth + 1);
    return standingOf(copy, seat, this.patience);
  }

  private bestAt(table: Table, seat: number, moves: readonly number[], depth: number): number {
    const tried = sample(moves, WIDTHS[depth]);
    if (tried.length === 1) return tried[0];
    const standings = tried.map((move) => this.after(table, seat, move, depth));
    const failing = standings.findIndex(Number.isNaN);
    return tried[failing === NONE ? standings.indexOf(Math.max(...standings)) : failing];
  }

  best(table: Table, seat: number, moves: readonly number[]): number {
    this.patience = patienceOf(table, seat);
    return this.bestAt(table, seat, moves, 0);
  }

  /** How much better off the seat is for each of these legal moves. */
  gainsOf(table: Table, seat: number, moves: readonly number[]): number[] {
    if (moves.length === 0) return [];
    this.patience = patienceOf(table, seat);
    const before = standingOf(table, seat, this.patience);
    return moves
      .map((move) => this.after(table, seat, move, 0) - before)
      .map((gain) => (Number.isNaN(gain) ? POINT : gain));
  }

  gainOf(table: Table, seat: number, move: number): number {
    return this.gainsOf(table, seat, [move])[0];
  }

  /** A copy in which the seat holds just this price. */
  private fund(table: Table, seat: number, price: readonly number[]): Table {
    const { funded } = this;
    funded.copyFrom(table);
    for (const [good, count] of price.entries()) {
      returnToBank(funded, seat, good, held(funded, seat, good));
      takeFromBank(funded, seat, good, count);
    }
    return funded;
  }

  /** What a move would gain, its price aside, if the seat had the cards for it. Undefined if cards are not what it lacks. */
  appraise(table: Table, seat: number, move: number, price: readonly number[]): number | undefined {
    const funded = this.fund(table, seat, price);
    if (refusalOf(funded, seat, move)) return undefined;
    return this.gainOf(funded, seat, move) + CARD_WORTH * price.reduce((sum, count) => sum + count, 0);
  }

  /** As `appraise`, for purchases that leave an active knight on `corner`: with the best thing that it could do next turn. */
  appraiseKnight(
    table: Table,
    seat: number,
    purchases: readonly number[],
    price: readonly number[],
    corner: number,
  ): number {
    const funded = this.fund(table, seat, price);
    this.patience = patienceOf(table, seat);
    const before = standingOf(funded, seat, this.patience) - CARD_WORTH * funded.handSize[seat];
    for (const move of purchases) if (refusalOf(funded, seat, move) === null) this.resolve(funded, seat, move, 0);
    const gain = standingOf(funded, seat, this.patience) - CARD_WORTH * funded.handSize[seat] - before;
    const knight = funded.knightAt[corner];
    if (funded.outcome || funded.tasks.length > 1 || knight === NONE) return Number.isNaN(gain) ? POINT : gain;
    for (let other = 0; other < funded.knightState.length; other++) {
      // Only this knight may act, though the others still defend.
      if (other === knight) funded.knightState[other] &= ACTIVE;
      else if (funded.knightState[other] & ACTIVE) funded.knightState[other] |= JUST_ACTIVATED;
    }
    const listed = this.listed(funded);
    const deeds = [
      ...listed.filter((move) => typeOf(move) === ACT),
      ...sample(
        listed.filter((move) => typeOf(move) === MOVE_KNIGHT),
        WIDTHS[1],
      ),
    ];
    return gain + NEXT_TURN * Math.max(0, ...this.gainsOf(funded, seat, deeds));
  }
}
