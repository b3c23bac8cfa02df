/** One decision of the planner: an imagined table, and what has been worked out about it so far. */
import { ACT, moveOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { Economy } from './economy.ts';
import type { LureCache } from './lures.ts';
import { type Project, Prospects } from './projects.ts';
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
    this.knownProjects ??= this.prospects.all(this.actionProjects());
    return this.knownProjects;
  }

  private actionProjects(): Project[] {
    const { table, seat, trials } = this;
    if (table.tasks.length > 1) return [];
    return table.rules.overlays.actions.flatMap((_, action) => {
      const appraisal = trials.appraise(table, seat, action);
      return appraisal
        ? [this.prospects.project(moveOf(ACT, action), appraisal.price, appraisal.price, appraisal.gain)]
        : [];
    });
  }
}
