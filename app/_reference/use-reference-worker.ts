import { useMemo } from 'react';
import { type Answer, type Ask, useAnswer } from '../_browser/use-answer.ts';
import type { Question } from './ask-worker.ts';

/** Asks a worker that lives for this one question; without a question, none is loaded. */
export function useReferenceWorker<T>(question: Question<T> | undefined): Answer<T> & { readonly stale: boolean } {
  const ask = useMemo(
    (): Ask<T> | undefined =>
      question && ((signal) => import('./ask-worker.ts').then(({ askWorker }) => askWorker(question, signal))),
    [question],
  );
  return useAnswer(ask);
}
