/** What a planner keeps from one decision to the next. All of it was worked out from what its seat may see. */
import { NONE } from '../../board/grid.ts';
import { CITY, KNIGHT } from '../../core/ids.ts';
import {
  ACCEPT_TRADE,
  ACT,
  ACTIVATE,
  BANK_TRADE,
  BUILD,
  BUY_CARD,
  CHASE,
  DECLINE_TRADE,
  DISCARD,
  detailOf,
  END_TURN,
  EXCHANGE,
  IMPROVE,
  MOVE_KNIGHT,
  MOVE_PIRATE,
  MOVE_ROBBER,
  MOVE_SHIP,
  moveOf,
  OFFER_TRADE,
  PICK,
  PLAY_CARD,
  PROMOTE,
  ROLL,
  STEAL,
  typeOf,
} from '../../core/moves.ts';
import { Appraisals } from './appraisals.ts';
import { LureCache } from './lures.ts';
import type { Plan } from './plan.ts';
import { Surveys } from './prospects.ts';
import type { Project } from './purse.ts';
import { Trader } from './trading.ts';

const bitsOf = (...types: number[]): number => types.reduce((bits, type) => bits | (1 << type), 0);

const TRADES = bitsOf(BANK_TRADE, OFFER_TRADE);
/** The moves that leave a seat's projects much as they were. */
const KEEP_THE_PLAN =
  TRADES |
  bitsOf(ACCEPT_TRADE, DECLINE_TRADE, BUY_CARD, DISCARD, PICK, STEAL, MOVE_ROBBER, MOVE_PIRATE, ROLL, END_TURN);

/** These strike a project off the plan, and leave the others much as they were. */
const TICK_OFF = bitsOf(ACTIVATE, PROMOTE, IMPROVE);
const KNIGHTLY = bitsOf(MOVE_KNIGHT, CHASE, EXCHANGE);

/** Whether the move changes only the projects of Cities & Knights. */
function isKnightly(move: number): boolean {
  return typeOf(move) === BUILD ? detailOf(move) > CITY : (KNIGHTLY & (1 << typeOf(move))) !== 0;
}

const FREE_MOVES = bitsOf(MOVE_SHIP, MOVE_KNIGHT, CHASE, EXCHANGE);
const SPENDING = bitsOf(BUILD, BUY_CARD, BANK_TRADE, IMPROVE, ACTIVATE, PROMOTE, ACT);

function isSpending(move: number): boolean {
  return (SPENDING & (1 << typeOf(move))) !== 0;
}

export class Memory {
  readonly lures = new LureCache();
  readonly appraisals = new Appraisals();
  /** By knight, not by move. */
  readonly busyKnights = new Appraisals();
  readonly surveys = new Surveys();
  readonly trader = new Trader();
  plan: Plan | undefined = undefined;
  /** The turn in which the seat, free to build, made the plan. An older plan is good enough only to judge cards by. */
  private plannedIn: number = NONE;
  /** The turn in which the seat last did what the plan does not know of. */
  private changedIn: number = NONE;
  /** The turn in which the seat's last move was a trade. */
  tradingIn: number = NONE;
  /** The turn in which it last looked for a ship to move. */
  shipsSeenIn: number = NONE;
  /** The same for its knights' moves, and how many it then found wanting. */
  marchesSeenIn: number = NONE;
  marchesSeen = 0;

  private standard: readonly Project[] = [];
  private standardIn: number = NONE;

  /** The projects of the standard game, if they were found in this turn and the board is as it was then. */
  standardProjectsIn(turnNumber: number): readonly Project[] | undefined {
    return this.standardIn === turnNumber ? this.standard : undefined;
  }

  keepStandard(projects: readonly Project[], plannedIn: number): readonly Project[] {
    this.standard = projects;
    this.standardIn = plannedIn;
    return projects;
  }

  /** One bit for each type of move that the seat has done with for now. */
  ignoredIn(turnNumber: number): number {
    return this.tradingIn === turnNumber ? FREE_MOVES : this.shipsSeenIn === turnNumber ? 1 << MOVE_SHIP : 0;
  }

  note(move: number, turnNumber: number): void {
    const bit = 1 << typeOf(move);
    this.tradingIn = bit & TRADES ? turnNumber : NONE;
    if (bit & KEEP_THE_PLAN || move === moveOf(PLAY_CARD, KNIGHT)) return;
    this.plan?.carryOut(move);
    if (bit & TICK_OFF) return;
    if (!isKnightly(move)) this.standardIn = NONE;
    this.plannedIn = NONE;
    this.changedIn = turnNumber;
  }

  /** Drops the plan if it must be made anew: to spend by it, or because the seat changed the board in an earlier turn. */
  review(legal: readonly number[], turnNumber: number): void {
    if (this.plannedIn === turnNumber) return;
    if ((this.changedIn !== NONE && this.changedIn !== turnNumber) || legal.some(isSpending)) this.plan = undefined;
  }

  keep(plan: Plan, plannedIn: number): Plan {
    this.plan = plan;
    this.plannedIn = plannedIn;
    this.changedIn = NONE;
    return plan;
  }
}
