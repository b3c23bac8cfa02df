import { useEffect, useState } from 'react';
import type { Question } from './ask-worker.ts';

export type Answer<T> = { readonly status: 'waiting' | 'failed' } | { readonly status: 'ready'; readonly value: T };

/**
 * Asks a worker that lives for this one question; without a question, none is loaded.
 * The last answer stands until the next arrives, and is `stale` meanwhile.
 */
export function useReferenceWorker<T>(question: Question<T> | undefined): Answer<T> & { readonly stale: boolean } {
  const [last, setLast] = useState<{ question?: Question<T>; answer: Answer<T> }>({ answer: { status: 'waiting' } });
  useEffect(() => {
    if (!question) return;
    const asking = new AbortController();
    const settle = (answer: Answer<T>): void => {
      if (!asking.signal.aborted) setLast({ question, answer });
    };
    import('./ask-worker.ts')
      .then(({ askWorker }) => askWorker(question, asking.signal))
      .then(
        (value) => settle({ status: 'ready', value }),
        () => settle({ status: 'failed' }),
      );
    return () => asking.abort();
  }, [question]);
  return { ...last.answer, stale: last.question !== question };
}
