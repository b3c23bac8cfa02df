/** Valuing a move by playing it on a copy. */
import { NONE } from '../../board/grid.ts';
import { candidatesIn } from '../../core/choices.ts';
import { listMoves, playMove, refusalOf } from '../../core/flow.ts';
import { IntList, targetOf } from '../../core/moves.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { Table } from '../../core/table.ts';
import type { Wait } from '../../core/tasks.ts';
import type { Question } from '../../game/view-types.ts';
import { TAKE_ACTION } from '../../overlay/actions.ts';
import { MAKE_CHOICE } from '../../overlay/frames.ts';
import { held, returnToBank, takeFromBank } from '../../rules/base/bank.ts';
import { FOUND_BUILDING, FOUND_ROUTE } from '../../rules/base/founding.ts';
import { MARCH } from '../../rules/cities-and-knights/knight-moves.ts';
import { ACTIVE, isActive, JUST_ACTIVATED } from '../../rules/cities-and-knights/knights.ts';
import { POINT, patienceOf } from './economy.ts';
import type { KnightPulls } from './lures.ts';
import type { Counts } from './purse.ts';
import { likeliest, marchesToTry, sample } from './shortlists.ts';
import { CARD_WORTH, standingOf } from './standing.ts';

/** How many choices deep the seat looks, and how many prompts it plays out. */
const DEPTH = 3;
const FOLLOW_UPS = 12;
/** The trials that a choice and those that follow from it share: when it is made, weighed, or lies a turn ahead. */
const CHOOSING = 64;
const WEIGHING = 8;
const FORESEEING = 3;
/** The most and the fewest candidates that are tried of one choice. */
const WIDEST = 30;
const NARROWEST = 3;
/** Those of the standard rules that ask where a knight goes. */
const KNIGHT_QUESTIONS: readonly string[] = ['retreat', 'defector'] satisfies Question[];
/** What a gain that must wait for the next turn counts for. */
const NEXT_TURN = 0.8;

/** A rule that fails must come to light, so the move that sets it off is not shunned. */
function gainBetween(before: number, after: number): number {
  return Number.isNaN(after - before) ? POINT : after - before;
}

export class Trials {
  private readonly copies: Table[];
  private readonly funded: Table;
  private readonly moves = new IntList();
  private patience = 1;
  /** A standing that ends the search among the candidates of a choice. */
  private enough = Number.POSITIVE_INFINITY;

  constructor(
    rules: Ruleset,
    private readonly pulls: KnightPulls,
  ) {
    this.copies = Array.from({ length: DEPTH }, () => new Table(rules));
    this.funded = new Table(rules);
    for (const copy of this.copies) copy.isTrial = true;
  }

  /** Plays the move and the prompts that follow from it. The seat's own choices are tried from `depth` on. */
  private resolve(table: Table, seat: number, move: number, depth: number, trials: number): void {
    const { moves } = this;
    playMove(table, table.top.seat, move);
    for (let left = FOLLOW_UPS; left > 0 && !table.outcome && table.tasks.length > 1; left--) {
      const { rule, seat: decider } = table.top;
      if (rule === FOUND_BUILDING || rule === FOUND_ROUTE) break;
      listMoves(table, decider, moves);
      if (moves.length === 0) break;
      const looksAhead = (rule as Wait).choiceType && decider === seat && depth < DEPTH;
      playMove(table, decider, looksAhead ? this.bestAt(table, seat, moves.toArray(), depth, trials) : moves.items[0]);
    }
  }

  private after(table: Table, seat: number, move: number, depth: number, trials: number): number {
    const copy = this.copies[depth];
    copy.copyFrom(table);
    this.resolve(copy, seat, move, depth + 1, trials);
    return this.standing(copy, seat);
  }

  private bestAt(table: Table, seat: number, moves: readonly number[], depth: number, trials: number): number {
    const tried = this.candidatesToTry(table, moves, Math.max(NARROWEST, Math.min(WIDEST, trials)));
    if (tried.length === 1) return tried[0];
    let best = tried[0];
    let bestStanding = Number.NEGATIVE_INFINITY;
    for (const move of tried) {
      const standing = this.after(table, seat, move, depth, Math.floor(trials / tried.length));
      if (Number.isNaN(standing) || standing >= this.enough) return move;
      if (standing > bestStanding) {
        best = move;
        bestStanding = standing;
      }
    }
    return best;
  }

  private begin(table: Table, seat: number): void {
    this.patience = patienceOf(table, seat);
    this.enough = Number.POSITIVE_INFINITY;
    this.pulls.ask(table, seat);
  }

  private standing(table: Table, seat: number): number {
    return standingOf(table, seat, this.patience) + this.pulls.total(table, seat);
  }

  private candidatesToTry(table: Table, moves: readonly number[], width: number): readonly number[] {
    const task = table.top;
    const leadsKnight =
      task.rule === MAKE_CHOICE
        ? table.rules.overlays.choices[task.b].leadsKnight
        : KNIGHT_QUESTIONS.includes(task.rule.name);
    return leadsKnight
      ? likeliest(this.pulls, moves, width, 1, (move) => candidatesIn(task)[targetOf(move)])
      : sample(moves, width);
  }

  best(table: Table, seat: number, moves: readonly number[]): number {
    this.begin(table, seat);
    return this.bestAt(table, seat, moves, 0, CHOOSING);
  }

  /**
   * How much better off the seat is for each of these legal moves. No better choices are sought once one gains `enough`,
   * and no further moves are tried once one gains a point more than that.
   */
  gainsOf(table: Table, seat: number, moves: readonly number[], enough = Number.POSITIVE_INFINITY): number[] {
    this.begin(table, seat);
    const before = this.standing(table, seat);
    this.enough = before + enough;
    const gains: number[] = [];
    for (const move of moves) {
      const gain = gainBetween(before, this.after(table, seat, move, 0, WEIGHING));
      gains.push(gain);
      if (gain >= enough + POINT) break;
    }
    return gains;
  }

  gainOf(table: Table, seat: number, move: number): number {
    return this.gainsOf(table, seat, [move])[0];
  }

  /** A copy in which the seat holds just this price. */
  private fund(table: Table, seat: number, price: Counts): Table {
    const { funded } = this;
    funded.copyFrom(table);
    // With nothing to pay for, no move is tried on it, and what is worked out holds for the game too.
    funded.isTrial = price.length > 0;
    for (let good = 0; good < table.goods; good++) {
      returnToBank(funded, seat, good, held(funded, seat, good));
      takeFromBank(funded, seat, good, price[good] ?? 0);
    }
    return funded;
  }

  /** What a move would gain, its price aside, if the seat had the cards for it. Undefined if cards are not what it lacks. */
  appraise(table: Table, seat: number, move: number, price: Counts): number | undefined {
    const funded = this.fund(table, seat, price);
    if (refusalOf(funded, seat, move)) return undefined;
    return this.gainOf(funded, seat, move) + CARD_WORTH * price.reduce((sum, count) => sum + count, 0);
  }

  /** How the seat would stand with no cards in hand: what `appraiseKnight`, which must follow it, counts from. */
  bareStanding(table: Table, seat: number): number {
    this.begin(table, seat);
    return this.standing(this.fund(table, seat, []), seat);
  }

  /** As `appraise`, for purchases that leave an active knight on `corner`: with the best thing that it could do next turn. */
  appraiseKnight(
    table: Table,
    seat: number,
    purchases: readonly number[],
    price: Counts,
    corner: number,
    bareStanding: number,
  ): number {
    const funded = this.fund(table, seat, price);
    for (const move of purchases)
      if (refusalOf(funded, seat, move) === null) this.resolve(funded, seat, move, 0, FORESEEING);
    const standing = this.standing(funded, seat);
    const gain = gainBetween(bareStanding, standing - CARD_WORTH * funded.handSize[seat]);
    const knight = funded.knightAt[corner];
    // A knight that was active anyway owes its next deed to no purchase.
    if (funded.outcome || funded.tasks.length > 1 || knight === NONE || isActive(table, knight)) return gain;
    let deedGain = 0;
    for (const deed of this.deedsOf(funded, seat, knight))
      deedGain = Math.max(deedGain, gainBetween(standing, this.after(funded, seat, deed, 0, FORESEEING)));
    return gain + NEXT_TURN * deedGain;
  }

  /** Makes the knight ready, as it will be next turn, and tells what is worth a trial then. */
  private deedsOf(table: Table, seat: number, knight: number): number[] {
    const { knightState } = table;
    for (let other = 0; other < knightState.length; other++) {
      // Only this knight may act, though the others still defend.
      if (other === knight) knightState[other] &= ACTIVE;
      else if (knightState[other] & ACTIVE) knightState[other] |= JUST_ACTIVATED;
    }
    const { moves } = this;
    moves.length = 0;
    MARCH.list?.(table, seat, moves);
    const marches = marchesToTry(table, this.pulls, moves.toArray(), FORESEEING);
    moves.length = 0;
    TAKE_ACTION.list?.(table, seat, moves);
    return moves.toArray().concat(marches);
  }
}
