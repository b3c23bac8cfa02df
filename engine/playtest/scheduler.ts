/** Shares a playtest's games among any number of workers. It knows neither Node nor the DOM, and plays nothing itself. */
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import { SetupError } from '../setup/setup-error.ts';
import type { PlaytestJob } from './plan.ts';
import type { Batch } from './playtester.ts';
import { addTallies, type Tally } from './tally.ts';

/** A `Playtester`, here or behind Comlink. */
export interface PlaytestWorker {
  prepare(jobs: readonly PlaytestJob[]): void | Promise<void>;
  play(from: number, to: number): Batch | Promise<Batch>;
}

export interface Progress {
  /** The games of each version that are counted: always those from 0 up, so a shorter playtest gives the same. */
  readonly played: number;
  readonly games: number;
  /** By version; none until a game is counted. They are never changed afterwards. */
  readonly tallies: readonly Tally[];
  /** Since the first worker was ready. */
  readonly seconds: number;
}

export interface Schedule {
  /** The versions, which all play the same game numbers. */
  readonly jobs: readonly PlaytestJob[];
  readonly games: number;
  readonly workers: readonly PlaytestWorker[];
  /** In milliseconds. It sizes the batches, and has no bearing on a result. */
  readonly now: () => number;
  /** Called about ten times a second for each worker. */
  readonly onProgress?: (progress: Progress) => void;
  /** An `AbortSignal`. It ends the playtest at once, with what is counted; the workers are the caller's to stop. */
  readonly signal?: { readonly aborted: boolean; addEventListener(type: 'abort', listener: () => void): void };
}

/** One of a playtest's versions cannot be set up or dealt. */
export class VersionError extends SetupError {
  constructor(
    readonly version: number,
    findings: readonly Finding[],
  ) {
    super(findings);
  }
}

/** Long enough for messages to cost nothing, short enough for results to flow. */
const BATCH_MILLISECONDS = 100;
/** A worker's next batch waits in its queue, so it does not idle while this thread is busy. */
const BATCHES_IN_FLIGHT = 2;

class Scheduler {
  progress: Progress;
  stopped = false;
  private handedOut = 0;
  private start: number | undefined;
  /** By first game: the batches that came back ahead of their turn. */
  private readonly early = new Map<number, { readonly to: number; readonly batch: Batch }>();

  constructor(private readonly schedule: Schedule) {
    this.progress = { played: 0, games: schedule.games, tallies: [], seconds: 0 };
  }

  async employ(worker: PlaytestWorker): Promise<void> {
    const { jobs, games, workers, now } = this.schedule;
    await worker.prepare(jobs);
    this.start ??= now();
    let size = 1;
    let lastReturn = now();
    const keepPlaying = async (): Promise<void> => {
      while (!this.stopped && this.handedOut < games) {
        const from = this.handedOut;
        // Batches shrink towards the end, so that all workers finish together.
        const to = from + Math.min(size, Math.ceil((games - from) / (2 * BATCHES_IN_FLIGHT * workers.length)));
        this.handedOut = to;
        const batch = await worker.play(from, to);
        const fitting = Math.floor(((to - from) * BATCH_MILLISECONDS) / Math.max(1, now() - lastReturn));
        size = Math.max(1, Math.min(2 * size, fitting));
        lastReturn = now();
        this.early.set(from, { to, batch });
        this.countInOrder();
      }
    };
    await Promise.all(Array.from({ length: BATCHES_IN_FLIGHT }, keepPlaying));
  }

  private countInOrder(): void {
    const { now, onProgress } = this.schedule;
    for (let next = this.early.get(this.progress.played); next && !this.stopped; next = this.early.get(next.to)) {
      const { to, batch } = next;
      if ('faults' in batch) throw new VersionError(batch.version, batch.faults);
      const { played, games, tallies: sums } = this.progress;
      this.early.delete(played);
      const tallies = batch.tallies.map((tally, version) => (played === 0 ? tally : addTallies(sums[version], tally)));
      this.progress = { played: to, games, tallies, seconds: (now() - (this.start ?? 0)) / 1000 };
      onProgress?.(this.progress);
    }
  }
}

/** Gives the last progress, in which `played` is short of `games` after a cancel. Throws a `VersionError`. */
export async function runPlaytest(schedule: Schedule): Promise<Progress> {
  const { workers, signal } = schedule;
  if (workers.length === 0) throw new RangeError('A playtest needs a worker.');
  const scheduler = new Scheduler(schedule);
  if (signal?.aborted) return scheduler.progress;
  const canceled = new Promise<void>((resolve) =>
    signal?.addEventListener('abort', () => {
      scheduler.stopped = true;
      resolve();
    }),
  );
  try {
    await Promise.race([Promise.all(workers.map((worker) => scheduler.employ(worker))), canceled]);
    return scheduler.progress;
  } finally {
    scheduler.stopped = true;
  }
}
