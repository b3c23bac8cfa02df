/** One decision of the planner. It keeps the real table to itself, and works out nothing before it is asked for. */

import { NONE } from '../../board/grid.ts';
import type { Random } from '../../board/random.ts';
import { candidatesIn } from '../../core/choices.ts';
import { STEP_BUDGET } from '../../core/fault.ts';
import { GOOD_COUNT } from '../../core/ids.ts';
import { ACT, moveOf } from '../../core/moves.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { Table } from '../../core/table.ts';
import type { List, Wait } from '../../core/tasks.ts';
import type { Question } from '../../game/view-types.ts';
import { cardCountOf } from '../../rules/base/cards.ts';
import { handLimitOf } from '../../rules/base/discards.ts';
import { glance, imagine } from '../imagine.ts';
import { Economy, POINT } from './economy.ts';
import { knightlyProjects } from './knightly-projects.ts';
import { KnightPulls } from './lures.ts';
import type { Memory } from './memory.ts';
import { Paths } from './paths.ts';
import { Plan } from './plan.ts';
import { isGainful, Prospects } from './prospects.ts';
import type { Project } from './purse.ts';
import { Trials } from './trials.ts';

/** The parts of the real table that everyone sees, and that simple decisions need. */
export type OpenFacts = Readonly<
  Pick<
    Table,
    | 'rules'
    | 'seats'
    | 'goods'
    | 'turnNumber'
    | 'movesThisTurn'
    | 'rolled'
    | 'handSize'
    | 'merchantOwner'
    | 'holder'
    | 'routeLength'
  >
>;

/** Scratch space is filled anew for each decision, so all planners of a ruleset share it. */
interface Workspace {
  readonly imagined: Table;
  readonly pulls: KnightPulls;
  readonly trials: Trials;
  readonly paths: Paths;
}

const workspaces = new WeakMap<Ruleset, Workspace>();

function workspaceFor(rules: Ruleset): Workspace {
  let workspace = workspaces.get(rules);
  if (!workspace) {
    const imagined = new Table(rules);
    const pulls = new KnightPulls(rules);
    workspace = { imagined, pulls, trials: new Trials(rules, pulls), paths: new Paths(imagined) };
    workspaces.set(rules, workspace);
  }
  return workspace;
}

export class Situation {
  private imagined: Table | undefined = undefined;
  private isPlayable = false;
  private hasAskedPulls = false;
  private knownEconomy: Economy | undefined = undefined;
  private knownProspects: Prospects | undefined = undefined;
  private rankedPlan: Plan | undefined = undefined;

  constructor(
    private readonly real: Table,
    readonly seat: number,
    readonly legal: readonly number[],
    readonly memory: Memory,
    private readonly random: Random,
  ) {}

  get open(): OpenFacts {
    return this.real;
  }

  get cardCount(): number {
    return cardCountOf(this.real, this.seat);
  }

  /** What a module asks of the seat. */
  get question(): Question | undefined {
    const { real } = this;
    return (real.top.rule as Wait).describe(real, real.top).question;
  }

  /** Those of the choice that the seat is to make. */
  get candidates(): List {
    return candidatesIn(this.real.top);
  }

  /** A copy of the game without all that the seat cannot know. Moves can be played on it once `trials` is asked for. */
  get table(): Table {
    return this.imagined ?? this.copyBy(glance);
  }

  get trials(): Trials {
    if (!this.isPlayable) this.copyBy(imagine);
    this.isPlayable = true;
    return workspaceFor(this.real.rules).trials;
  }

  /** What the hints for knights say to the seat. */
  get pulls(): KnightPulls {
    const { pulls } = workspaceFor(this.real.rules);
    if (!this.hasAskedPulls) pulls.ask(this.table, this.seat);
    this.hasAskedPulls = true;
    return pulls;
  }

  private copyBy(copy: typeof imagine): Table {
    this.imagined = workspaceFor(this.real.rules).imagined;
    copy(this.real, this.seat, this.random, this.imagined);
    this.imagined.stepsLeft = STEP_BUDGET;
    return this.imagined;
  }

  get prospects(): Prospects {
    const { table, seat } = this;
    this.knownProspects ??= new Prospects(
      table,
      seat,
      this.economy,
      this.memory.lures.of(table, seat, this.memory.standardProjectsIn(table.turnNumber) !== undefined),
      workspaceFor(table.rules).paths,
      this.memory.surveys,
    );
    return this.knownProspects;
  }

  get economy(): Economy {
    this.knownEconomy ??= new Economy(this.table, this.seat);
    return this.knownEconomy;
  }

  /** The plan as it was last made, ranked for the present hand. */
  get plan(): Plan {
    if (!this.rankedPlan) {
      this.rankedPlan = this.memory.plan ?? this.makePlan();
      this.rankedPlan.rankFor(this.real.hands, this.seat * GOOD_COUNT);
    }
    return this.rankedPlan;
  }

  /** The turn that lies this many rounds back. */
  roundsAgo(rounds: number): number {
    return this.real.turnNumber - rounds * this.real.seats;
  }

  /** False if a trial in this turn, or the `rounds` before it, found the move to gain less than `least`. */
  mayGain(move: number, least: number, rounds: number): boolean {
    return (this.memory.appraisals.recall(move, this.roundsAgo(rounds)) ?? least) >= least;
  }

  /**
   * The legal move that gains most in a trial, if that is at least `least`. One that has fallen short after the roll is
   * not tried again in that turn, nor for `rounds` more.
   */
  bestByTrial(moves: readonly number[], least: number, rounds: number): number {
    const { appraisals } = this.memory;
    const tried = moves.filter((move) => this.mayGain(move, least, rounds));
    if (tried.length === 0) return NONE;
    const lastGain = (move: number): number => appraisals.recall(move, 0) ?? POINT;
    tried.sort((first, second) => lastGain(second) - lastGain(first));
    const { trials, table } = this;
    const gains = trials.gainsOf(table, this.seat, tried, least);
    for (let index = 0; table.rolled && index < gains.length; index++)
      appraisals.keep(tried[index], table.turnNumber, gains[index]);
    return tried[gains.indexOf(Math.max(least, ...gains))] ?? NONE;
  }

  private makePlan(): Plan {
    const { table, seat, memory, prospects } = this;
    const isFreeToBuild = table.tasks.length === 1 && table.rolled;
    const plannedIn = isFreeToBuild ? table.turnNumber : NONE;
    const projects = [
      ...(memory.standardProjectsIn(table.turnNumber) ?? memory.keepStandard(prospects.projects(), plannedIn)),
    ];
    if (isFreeToBuild) this.addActions(projects);
    if (table.rules.sizes.knightly) projects.push(...knightlyProjects(this).filter(isGainful));
    const plan = new Plan(prospects.economy, projects, handLimitOf(table, seat, seat));
    return memory.keep(plan, plannedIn);
  }

  private addActions(projects: Project[]): void {
    const { table, seat } = this;
    const { actions } = table.rules.overlays;
    for (let action = 0; action < actions.length; action++) {
      const price = actions[action].cardPrice(table, seat);
      if (!price.some(Boolean) || price.slice(table.goods).some(Boolean)) continue;
      const gain = this.trials.appraise(table, seat, moveOf(ACT, action), price) ?? 0;
      const goods = price.slice(0, table.goods);
      if (gain > 0) projects.push(this.prospects.project(moveOf(ACT, action), goods, goods, gain));
    }
  }
}
