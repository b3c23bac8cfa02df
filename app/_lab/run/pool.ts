/** Playtests in Web Workers. None outlives its task, so a finished lab holds no thread. */

import type { Remote } from 'comlink';
import type { PlaytestJob } from '../../../engine/playtest/plan.ts';
import type { Playtester } from '../../../engine/playtest/playtester.ts';
import type { Report } from '../../../engine/playtest/report-types.ts';
import { type Progress, runPlaytest } from '../../../engine/playtest/scheduler.ts';
import type { GameRecord } from '../../../scenario-schema/format/record.ts';
import { withWorkers } from '../../_browser/ask-once.ts';
import type { Experiment } from './experiment.ts';

/** More often, and drawing the results would take a core from the games. */
const REPORT_MILLISECONDS = 400;

export interface Results {
  /** By job. */
  readonly reports: readonly Report[];
  readonly seconds: number;
}

async function withPlaytesters<T>(count: number, task: (workers: Remote<Playtester>[]) => Promise<T>): Promise<T> {
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' }),
  );
  return withWorkers(workers, task);
}

/** `onResults` hears of the games so far, and last of all that were played before the end or the cancel. */
export function play(
  experiment: Experiment,
  signal: AbortSignal,
  onResults: (results: Results) => void,
): Promise<void> {
  const { jobs, games } = experiment;
  const now = (): number => performance.now();
  // One worker only writes reports, which would else wait behind games.
  return withPlaytesters(1, async ([reporter]) => {
    void reporter.prepare(jobs);
    const tell = async ({ tallies, seconds }: Progress): Promise<void> =>
      onResults({ reports: await reporter.reports(tallies), seconds });
    let due = 0;
    let telling = Promise.resolve();
    const onProgress = (progress: Progress): void => {
      if (now() < due) return;
      due = Infinity;
      telling = tell(progress).then(() => {
        due = now() + REPORT_MILLISECONDS;
      });
    };
    const last = await withPlaytesters(Math.min(games, experiment.workers), (workers) =>
      runPlaytest({ jobs, games, workers, now, onProgress, signal }),
    );
    await telling;
    if (last.played > 0) await tell(last);
  });
}

/** Plays one game again, for its moves. */
export function recordOf(job: PlaytestJob, game: number): Promise<GameRecord> {
  return withPlaytesters(1, async ([worker]) => {
    await worker.prepare([job]);
    return worker.record(0, game);
  });
}
