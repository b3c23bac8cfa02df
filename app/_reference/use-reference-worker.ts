import { type Remote, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { ReferenceApi } from './reference.worker.ts';

export type Answer<T> = { readonly status: 'waiting' | 'failed' } | { readonly status: 'ready'; readonly value: T };

/** Asks a worker that lives for this one question. The last answer stands until the next arrives. */
export function useReferenceWorker<T>(ask: (worker: Remote<ReferenceApi>) => Promise<T>): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({ status: 'waiting' });
  useEffect(() => {
    const worker = new Worker(new URL('./reference.worker.ts', import.meta.url), { type: 'module' });
    const fail = (): void => setAnswer({ status: 'failed' });
    worker.addEventListener('error', fail);
    ask(wrap<ReferenceApi>(worker))
      .then((value) => setAnswer({ status: 'ready', value }), fail)
      .finally(() => worker.terminate());
    return () => worker.terminate();
  }, [ask]);
  return answer;
}
