import { expose } from 'comlink';
import {
  type Arrangement,
  arrangementOf,
  type Improvement,
  improveBoard,
  type Rearranged,
  reshuffleBoard,
} from '../../../engine/analysis/balance/rearrange.ts';
import { type BalanceReport, reportOn, yardstickFor } from '../../../engine/analysis/balance/report.ts';
import { type Locks, movableHexes } from '../../../engine/analysis/balance/shuffling.ts';
import { surveyOf } from '../../../engine/analysis/balance/survey.ts';
import type { Progress } from '../../../engine/analysis/balance/yardstick.ts';
import { viewOf } from '../../../engine/game/view.ts';
import type { BoardView } from '../../../engine/game/view-types.ts';
import { compile } from '../../../engine/setup/compile.ts';
import type { Setup } from '../../../engine/setup/figures.ts';
import { SetupError } from '../../../engine/setup/setup-error.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Finding } from '../../../scenario-schema/problems/finding.ts';

/** One dealt board. */
export interface Subject {
  readonly scenario: Scenario;
  readonly setup: Setup;
  readonly seed: string;
}

export interface Measured {
  readonly report: BalanceReport;
  /** As the players see it. */
  readonly view: BoardView;
  readonly arrangement: Arrangement;
  /** The hexes that a shuffle can move. */
  readonly movable: readonly string[];
}

/** Each call crosses to the page, so only whole percents do. */
function sparingly(onProgress: Progress): Progress {
  let told = 0;
  return (done) => {
    if (done - told < 0.01) return;
    told = done;
    onProgress(done);
  };
}

const balancer = {
  measure({ scenario, setup, seed }: Subject, onProgress: Progress): Measured | { readonly fault: Finding } {
    try {
      const survey = surveyOf(compile(scenario, setup), seed);
      return {
        report: reportOn(survey, yardstickFor(survey, { onProgress: sparingly(onProgress) })),
        view: viewOf(survey.table, 'public').board,
        arrangement: arrangementOf(survey),
        movable: movableHexes(survey).map((hex) => survey.rules.grid.names.hex[hex]),
      };
    } catch (error) {
      if (error instanceof SetupError) return { fault: error.findings[0] };
      throw error;
    }
  },
  reshuffle({ scenario, setup, seed }: Subject, locks: Locks, draw: string): Rearranged {
    return reshuffleBoard(compile(scenario, setup), seed, locks, draw);
  },
  improve({ scenario, setup, seed }: Subject, locks: Locks, onProgress: Progress): Improvement {
    return improveBoard(compile(scenario, setup), seed, locks, { onProgress: sparingly(onProgress) });
  },
};

export type Balancer = typeof balancer;

expose(balancer);
