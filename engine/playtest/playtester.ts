/** What runs inside a worker, of a browser or of Node: expose one with Comlink. Only plain data goes in and out. */
import type { GameRecord } from '../../scenario-schema/format/record.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { compile } from '../setup/compile.ts';
import { SetupError } from '../setup/setup-error.ts';
import type { PlaytestJob } from './plan.ts';
import { playGames, recordGame } from './playtest.ts';
import { reportOf } from './report.ts';
import type { Report } from './report-types.ts';
import type { Tally } from './tally.ts';

/** A tally for each version, or why one cannot be set up. An error would lose its findings between threads. */
export type Batch =
  { readonly tallies: readonly Tally[] } | { readonly version: number; readonly faults: readonly Finding[] };

export class Playtester {
  private jobs: readonly PlaytestJob[] = [];
  private rulesets: Ruleset[] = [];

  /** One job for a playtest, two for a comparison, several for a sweep. `version` is a place in this list. */
  prepare(jobs: readonly PlaytestJob[]): void {
    this.jobs = jobs;
    this.rulesets = [];
    // Setting up is no part of the games' time. A version that cannot be set up says why when it is played.
    this.play(0, 0);
  }

  play(from: number, to: number): Batch {
    const tallies: Tally[] = [];
    for (const [version, { plan }] of this.jobs.entries()) {
      try {
        tallies.push(playGames(this.rulesetOf(version), plan, from, to));
      } catch (error) {
        if (error instanceof SetupError) return { version, faults: error.findings };
        throw error;
      }
    }
    return { tallies };
  }

  reports(tallies: readonly Tally[]): Report[] {
    return tallies.map((tally, version) => reportOf(this.rulesetOf(version), tally));
  }

  record(version: number, index: number): GameRecord {
    return recordGame(this.rulesetOf(version), this.jobs[version].plan, index);
  }

  private rulesetOf(version: number): Ruleset {
    const { scenario, setup } = this.jobs[version];
    this.rulesets[version] ??= compile(scenario, setup);
    return this.rulesets[version];
  }
}
