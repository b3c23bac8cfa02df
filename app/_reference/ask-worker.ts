import { type Remote, wrap } from 'comlink';
import type { ReferenceApi } from './reference.worker.ts';

export type Question<T> = (worker: Remote<ReferenceApi>) => Promise<T>;

export function askWorker<T>(question: Question<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./reference.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<T>((resolve, reject) => {
    worker.addEventListener('error', reject);
    signal.addEventListener('abort', reject);
    question(wrap<ReferenceApi>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
