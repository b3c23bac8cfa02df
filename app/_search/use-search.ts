import { useLocale } from 'next-intl';
import { useEffect, useState } from 'react';
import type { Locale } from '../_i18n/locales.ts';
import type { Result } from './find/finder.ts';
import { hereAt } from './links.ts';
import type { Searcher } from './searcher.ts';

/** `reading`: all but the drafts can be searched. `partial`: the drafts could not be read. */
export type SearchStatus = 'loading' | 'reading' | 'ready' | 'partial' | 'failed';

export interface Search {
  readonly status: SearchStatus;
  /** The last answer stands until the next arrives. */
  readonly answer?: { readonly question: string; readonly results: readonly Result[] };
}

const searchers = new Map<Locale, Promise<Searcher>>();

/** Kept while the page lives. One that failed is tried again at the next opening. */
function searcherIn(locale: Locale): Promise<Searcher> {
  const searcher = searchers.get(locale) ?? import('./searcher.ts').then((module) => module.Searcher.open(locale));
  searchers.set(locale, searcher);
  searcher.catch(() => searchers.delete(locale));
  return searcher;
}

export function useSearch(question: string): Search {
  const locale = useLocale();
  const [state, setState] = useState<{ status: SearchStatus; searcher?: Searcher }>({ status: 'loading' });
  const [answer, setAnswer] = useState<Search['answer']>();
  useEffect(() => {
    const closing = new AbortController();
    const start = async (searcher: Searcher): Promise<void> => {
      setState({ status: 'reading', searcher });
      const status = await searcher.readDrafts(closing.signal).then(
        () => 'ready' as const,
        () => 'partial' as const,
      );
      if (!closing.signal.aborted) setState({ status, searcher });
    };
    searcherIn(locale).then(start, () => setState({ status: 'failed' }));
    return () => closing.abort();
  }, [locale]);
  useEffect(() => {
    let wanted = true;
    state.searcher?.api.find(question, hereAt(new URL(window.location.href))).then(
      (results) => wanted && setAnswer({ question, results }),
      () => setState({ status: 'failed' }),
    );
    return () => {
      wanted = false;
    };
  }, [state, question]);
  return { status: state.status, answer };
}
