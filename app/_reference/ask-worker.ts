import type { Remote } from 'comlink';
import { askOnce } from '../_browser/ask-once.ts';
import type { ReferenceApi } from './reference.worker.ts';

export type Question<T> = (worker: Remote<ReferenceApi>) => Promise<T>;

export function askWorker<T>(question: Question<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  return askOnce(new Worker(new URL('./reference.worker.ts', import.meta.url), { type: 'module' }), question, signal);
}
