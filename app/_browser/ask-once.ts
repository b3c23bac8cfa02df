import { type Remote, wrap } from 'comlink';

/** Puts one question to a fresh worker, and ends the worker with the answer or the signal. */
export function askOnce<Api, T>(
  worker: Worker,
  question: (api: Remote<Api>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    worker.addEventListener('error', reject);
    signal?.addEventListener('abort', reject);
    question(wrap<Api>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
