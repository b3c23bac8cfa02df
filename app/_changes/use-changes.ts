import type { Remote } from 'comlink';
import { useLocale } from 'next-intl';
import { useCallback } from 'react';
import type { ChangeCatalogs } from '../../engine/analysis/changes/teller.ts';
import { askOnce } from '../_browser/ask-once.ts';
import { type Answer, useAnswer } from '../_browser/use-answer.ts';
import type { ChangesApi } from './changes.worker.ts';
import { fetchChangeCatalogs } from './fetch-catalogs.ts';

/** An answer about other versions would mislead, so none is shown while a new one is worked out. */
export function useChanges<T>(question: (api: Remote<ChangesApi>, catalogs: ChangeCatalogs) => Promise<T>): Answer<T> {
  const locale = useLocale();
  const answer = useAnswer(
    useCallback(
      async (signal) => {
        const catalogs = await fetchChangeCatalogs(locale);
        signal.throwIfAborted();
        const worker = new Worker(new URL('./changes.worker.ts', import.meta.url), { type: 'module' });
        return askOnce<ChangesApi, T>(worker, (api) => question(api, catalogs), signal);
      },
      [question, locale],
    ),
  );
  return answer.stale ? { status: 'waiting' } : answer;
}
