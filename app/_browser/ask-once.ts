import { type Remote, wrap } from 'comlink';

/** Gives fresh workers one task, and ends them with it or the signal. It fails with any of them, where Comlink would wait for ever. */
export function withWorkers<Api, T>(
  workers: readonly Worker[],
  task: (apis: Remote<Api>[]) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    for (const worker of workers) worker.addEventListener('error', reject);
    signal?.addEventListener('abort', reject);
    task(workers.map((worker) => wrap<Api>(worker))).then(resolve, reject);
  }).finally(() => {
    for (const worker of workers) worker.terminate();
  });
}

/** Puts one question to a fresh worker. */
export function askOnce<Api, T>(
  worker: Worker,
  question: (api: Remote<Api>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  return withWorkers<Api, T>([worker], ([api]) => question(api), signal);
}
