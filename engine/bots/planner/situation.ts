/** One decision of the planner: an imagined table, and what has been worked out about it so far. */

import { ACT, moveOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { Economy } from './economy.ts';
import { knightlyProjects } from './knightly-projects.ts';
import type { LureCache } from './lures.ts';
import { type Project, Prospects } from './projects.ts';
import { marginalWorth } from './spending.ts';
import type { Trader } from './trading.ts';
import type { Trials } from './trials.ts';

export class Situation {
  private knownProspects: Prospects | undefined;
  private knownProjects: Project[] | undefined;

  constructor(
    readonly table: Table,
    readonly seat: number,
    readonly legal: readonly number[],
    readonly trials: Trials,
    private readonly lures: LureCache,
    readonly trader: Trader,
  ) {}

  get prospects(): Prospects {
    const { table, seat } = this;
    this.knownProspects ??= new Prospects(table, seat, new Economy(table, seat), this.lures.of(table, seat));
    return this.knownProspects;
  }

  get economy(): Economy {
    return this.prospects.economy;
  }

  /** Best first. */
  get projects(): Project[] {
    this.knownProjects ??= this.prospects.all([
      ...this.actionProjects(),
      ...(this.table.rules.sizes.knightly ? knightlyProjects(this) : []),
    ]);
    return this.knownProjects;
  }

  /** What having `more` cards of a good than now, rather than one fewer, is worth to the projects. */
  worthOfGood(good: number, more: number): number {
    return marginalWorth(this.economy, this.projects, good, this.economy.hand[good] + more);
  }

  private actionProjects(): Project[] {
    const { table, seat, trials } = this;
    if (table.tasks.length > 1) return [];
    return table.rules.overlays.actions.flatMap(({ cardPrice }, action) => {
      const price = cardPrice(table, seat);
      const payable = price.some(Boolean) && !price.slice(table.goods).some(Boolean);
      const gain = payable ? trials.appraise(table, seat, moveOf(ACT, action), price) : undefined;
      const goods = price.slice(0, table.goods);
      return gain === undefined ? [] : [this.prospects.project(moveOf(ACT, action), goods, goods, gain)];
    });
  }
}
