/** Valuing what an overlay offers, by playing it on a copy. */
import { NONE } from '../../board/grid.ts';
import { listMoves, playMove, refusalOf } from '../../core/flow.ts';
import { RESOURCE_COUNT, VICTORY_POINT } from '../../core/ids.ts';
import { ACT, IntList, moveOf } from '../../core/moves.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { Table } from '../../core/table.ts';
import { MAKE_CHOICE } from '../../overlay/frames.ts';
import { handLimitOf, held, returnToBank, takeFromBank } from '../../rules/base/bank.ts';
import { cardCountOf, cardsHeld } from '../../rules/base/cards.ts';
import { FOUND_BUILDING, FOUND_ROUTE } from '../../rules/base/founding.ts';
import { pointsOf } from '../../rules/base/scoring.ts';
import { incomeOf, POINT, patienceOf } from './economy.ts';

const CARD_WORTH = 15;
export const DEVELOPMENT_CARD_WORTH = 40;
const ROUTE_PIECE_WORTH = 20;
const PIP_WORTH = 13;
const RIVALRY = 0.4;
const WIN = 100 * POINT;

const DEPTH = 2;
/** The candidates that are tried of a choice, and of one that follows from it. */
const WIDTHS = [30, 6];
const FOLLOW_UPS = 12;

function worthOf(table: Table, seat: number, viewer: number, patience: number): number {
  const income = incomeOf(table, seat, viewer).reduce((sum, pips) => sum + pips, 0);
  let worth = POINT * pointsOf(table, seat, viewer) + PIP_WORTH * patience * income + CARD_WORTH * table.handSize[seat];
  if (seat !== viewer) return worth;
  worth += DEVELOPMENT_CARD_WORTH * (cardCountOf(table, seat) - cardsHeld(table, seat, VICTORY_POINT));
  worth += ROUTE_PIECE_WORTH * table.routeCount[seat] + 4 * Math.min(12, handLimitOf(table, seat, seat));
  const pips = incomeOf(table, seat, seat);
  for (let resource = 0; resource < RESOURCE_COUNT; resource++) {
    worth += (PIP_WORTH * patience * pips[resource]) / table.rates[seat * RESOURCE_COUNT + resource];
    // The first card of a kind is worth the most.
    worth += held(table, seat, resource) > 0 ? 2 : 0;
  }
  for (const hint of table.rules.overlays.hints) {
    if (hint.for === 'seat' && hint.holds(table, seat)) worth += hint.worth(table, seat, NONE);
  }
  return worth;
}

export class Trials {
  private readonly copies: Table[];
  private readonly moves = new IntList();
  private patience = 1;

  constructor(rules: Ruleset) {
    this.copies = Array.from({ length: DEPTH + 1 }, () => new Table(rules));
  }

  private standing(table: Table, seat: number): number {
    const { outcome } = table;
    if (outcome?.kind === 'finished') return outcome.winner === seat ? WIN : -WIN;
    // A rule that fails must come to light, so the move that sets it off is neither sought nor shunned.
    if (outcome) return Number.NaN;
    let rivals = 0;
    for (let other = 0; other < table.seats; other++)
      if (other !== seat) rivals += worthOf(table, other, seat, this.patience);
    return worthOf(table, seat, seat, this.patience) - (RIVALRY * rivals) / (table.seats - 1);
  }

  /** Plays the move and the prompts that follow from it, and gives the seat's standing then. */
  private after(table: Table, seat: number, move: number, depth: number): number {
    const copy = this.copies[depth];
    copy.copyFrom(table);
    playMove(copy, table.top.seat, move);
    for (let left = FOLLOW_UPS; left > 0 && !copy.outcome && copy.tasks.length > 1; left--) {
      const { rule, seat: decider } = copy.top;
      if (rule === FOUND_BUILDING || rule === FOUND_ROUTE) break;
      listMoves(copy, decider, this.moves);
      if (this.moves.length === 0) break;
      const looksAhead = rule === MAKE_CHOICE && decider === seat && depth + 1 < DEPTH;
      playMove(
        copy,
        decider,
        looksAhead ? this.bestAt(copy, seat, this.moves.toArray(), depth + 1) : this.moves.items[0],
      );
    }
    return this.standing(copy, seat);
  }

  private bestAt(table: Table, seat: number, moves: readonly number[], depth: number): number {
    const stride = Math.ceil(moves.length / WIDTHS[depth]);
    // Counting from the end keeps a pass, which is listed last, among those tried.
    const tried = moves.filter((_, index) => (moves.length - 1 - index) % stride === 0);
    const standings = tried.map((move) => this.after(table, seat, move, depth));
    const failing = standings.findIndex(Number.isNaN);
    return tried[failing === NONE ? standings.indexOf(Math.max(...standings)) : failing];
  }

  best(table: Table, seat: number, moves: readonly number[]): number {
    this.patience = patienceOf(table, seat);
    return this.bestAt(table, seat, moves, 0);
  }

  /** How much better off the seat is for a legal move. */
  gainOf(table: Table, seat: number, move: number): number {
    this.patience = patienceOf(table, seat);
    const gain = this.after(table, seat, move, 0) - this.standing(table, seat);
    return Number.isNaN(gain) ? POINT : gain;
  }

  /** What an action would cost and gain if the seat had the cards for it. Undefined if cards are not what it lacks. */
  appraise(table: Table, seat: number, action: number): { price: number[]; gain: number } | undefined {
    const funded = this.copies[DEPTH];
    funded.copyFrom(table);
    const price = table.rules.overlays.actions[action].cardPrice(funded, seat);
    if (!price.some(Boolean)) return undefined;
    for (const [resource, count] of price.entries()) {
      returnToBank(funded, seat, resource, held(funded, seat, resource));
      takeFromBank(funded, seat, resource, count);
    }
    if (refusalOf(funded, seat, moveOf(ACT, action))) return undefined;
    const cards = price.reduce((sum, count) => sum + count, 0);
    return { price, gain: this.gainOf(funded, seat, moveOf(ACT, action)) + CARD_WORTH * cards };
  }
}
