import { proxy, type Remote, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { Progress } from '../../../engine/analysis/balance/yardstick.ts';
import type { Balancer } from './balance.worker.ts';

export type JobName = 'measure' | 'reshuffle' | 'improve';

export type JobState =
  | { readonly status: 'idle' | 'failed' }
  | { readonly status: 'running'; readonly name: JobName; readonly done: number };

type Work<Result> = (balancer: Remote<Balancer>, onProgress: Progress) => Promise<Result>;

/** One job at a time, in a worker. A job never pauses, so it is canceled by ending its worker. */
class Jobs {
  private worker?: Worker;
  private balancer?: Remote<Balancer>;
  private running?: object;

  constructor(private readonly tell: (state: JobState) => void) {}

  /** Cancels the job before it. `onDone` hears nothing of one that fails or is canceled. */
  run<Result>(name: JobName, work: Work<Result>, onDone: (result: Result) => void): void {
    this.cancel();
    const job = {};
    this.running = job;
    const onProgress = (done: number): void => {
      if (this.running === job) this.tell({ status: 'running', name, done });
    };
    onProgress(0);
    work(this.start(), proxy(onProgress)).then(
      (result) => {
        if (this.running !== job) return;
        this.running = undefined;
        this.tell({ status: 'idle' });
        onDone(result);
      },
      () => this.running === job && this.stop('failed'),
    );
  }

  cancel(): void {
    if (this.running) this.stop('idle');
  }

  stop(status: 'idle' | 'failed'): void {
    this.worker?.terminate();
    this.balancer = undefined;
    this.running = undefined;
    this.tell({ status });
  }

  private start(): Remote<Balancer> {
    if (this.balancer) return this.balancer;
    this.worker = new Worker(new URL('./balance.worker.ts', import.meta.url), { type: 'module' });
    this.worker.addEventListener('error', () => this.stop('failed'));
    this.balancer = wrap<Balancer>(this.worker);
    return this.balancer;
  }
}

export function useJobs(): [JobState, Pick<Jobs, 'run' | 'cancel'>] {
  const [state, setState] = useState<JobState>({ status: 'idle' });
  const [jobs] = useState(() => new Jobs(setState));
  useEffect(() => (): void => jobs.stop('idle'), [jobs]);
  return [state, jobs];
}
