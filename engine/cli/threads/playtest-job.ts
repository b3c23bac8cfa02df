import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Plan, Tally } from '../../playtest/playtest.ts';
import type { Setup } from '../../setup/figures.ts';

/** All that a thread needs to play any game of a playtest, as plain data. */
export interface PlaytestJob {
  readonly scenario: Scenario;
  readonly setup: Setup;
  readonly plan: Plan;
}

export interface PlaytestWorker {
  prepare(job: PlaytestJob): void;
  play(from: number, to: number): Tally;
}
