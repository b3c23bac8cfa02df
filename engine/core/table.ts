import type { Grid } from '../board/grid.ts';
import { Random } from '../board/random.ts';
import type { LogEntry } from '../game/log-types.ts';
import type { Outcome } from '../game/view-types.ts';
import { type Meter, STEP_BUDGET } from './fault.ts';
import { ALL_SEEING, GOOD_COUNT, RESOURCE_COUNT } from './ids.ts';
import type { Ruleset } from './ruleset.ts';
import { State } from './state.ts';
import type { List, Step, Task, Value, Wait } from './tasks.ts';

/** A game in its integer form, changed in place. The fields declared here are not part of what is saved or copied. */
export class Table extends State implements Meter {
  // Only declared, since a field that starts as undefined has its type checked at every use.
  declare readonly rules: Ruleset;
  declare readonly grid: Grid;
  declare readonly seats: number;
  /** How many of the goods this game uses. */
  declare readonly goods: number;
  declare readonly dice: Random;
  declare readonly chance: Random;

  /** Entries are made only while somebody listens. */
  log: { push(entry: LogEntry): void; keep(count: number): void } | null = null;
  /** By rule: 1 once it has applied. */
  declare readonly applied: Uint8Array;
  /** By seat, then good: the cards that rolls have paid. */
  declare readonly earned: Int32Array;
  /** By face: how often a token with it was used. */
  declare readonly facesUsed: Int32Array;
  /** What the move being made carries besides its integer: a named outcome of chance, or the cards of an offer. */
  operand: List | null = null;

  stepsLeft: number = STEP_BUDGET;
  runningRule = '';
  /** Whose knowledge the expression being worked out may use. */
  viewer: number = ALL_SEEING;
  /** While a view is made, a rule that cannot be worked out is passed over: looking must not change the game. */
  lenient = false;
  /** It is a bot's trial, soon to be dropped, so what is worked out for it must not push out what holds for the game. */
  isTrial = false;
  /** While a bot's moves are listed: one bit for each type that may be left out. */
  unlisted = 0;

  declare private readonly marks: Int32Array;
  private mark = 0;

  constructor(rules: Ruleset) {
    super(rules.sizes);
    this.rules = rules;
    this.grid = rules.grid;
    this.seats = rules.players;
    this.goods = rules.sizes.knightly ? GOOD_COUNT : RESOURCE_COUNT;
    this.dice = new Random(this.diceStream);
    this.chance = new Random(this.chanceStream);
    this.applied = new Uint8Array(rules.catalog.ruleKeys.length);
    this.earned = new Int32Array(rules.players * GOOD_COUNT);
    this.facesUsed = new Int32Array(rules.catalog.faces.length);
    this.marks = new Int32Array(Math.max(rules.grid.edgeCount, rules.grid.cornerCount));
  }

  get top(): Task {
    return this.tasks[this.tasks.length - 1];
  }

  push(rule: Step | Wait, seat: number, a = 0, b = 0, values: Value[] | null = null): void {
    this.tasks.push({ rule, seat, a, b, values });
  }

  /** The seat this many places clockwise from another. */
  seatAfter(seat: number, places = 1): number {
    const next = seat + places;
    return next < this.seats ? next : next % this.seats;
  }

  /** All seats, clockwise from this one. */
  seatsFrom(seat: number): number[] {
    const seats: number[] = [];
    for (let places = 0; places < this.seats; places++) seats.push(this.seatAfter(seat, places));
    return seats;
  }

  end(outcome: Outcome): void {
    if (this.outcome) return;
    this.outcome = outcome;
    this.log?.push({ type: 'ended', outcome });
  }

  /** Starts a search in which `firstVisit` is true once for each corner, or each edge. */
  forgetVisits(): void {
    if (++this.mark < 2 ** 30) return;
    this.marks.fill(0);
    this.mark = 1;
  }

  firstVisit(place: number): boolean {
    if (this.marks[place] === this.mark) return false;
    this.marks[place] = this.mark;
    return true;
  }

  clone(): Table {
    const copy = new Table(this.rules);
    copy.copyFrom(this);
    return copy;
  }
}
