import type { Remote } from 'comlink';
import { askOnce } from '../_browser/ask-once.ts';
import type { EventsApi } from './events.worker.ts';

export function askEvents<T>(question: (api: Remote<EventsApi>) => Promise<T>, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted();
  return askOnce(new Worker(new URL('./events.worker.ts', import.meta.url), { type: 'module' }), question, signal);
}
