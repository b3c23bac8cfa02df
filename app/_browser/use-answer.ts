import { useEffect, useState } from 'react';

export type Answer<T> = { readonly status: 'waiting' | 'failed' } | { readonly status: 'ready'; readonly value: T };
export type Ask<T> = (signal: AbortSignal) => Promise<T>;

/** Asks whenever `ask` changes. The last answer stands until the next arrives, and is `stale` meanwhile. */
export function useAnswer<T>(ask: Ask<T> | undefined): Answer<T> & { readonly stale: boolean } {
  const [last, setLast] = useState<{ ask?: Ask<T>; answer: Answer<T> }>({ answer: { status: 'waiting' } });
  useEffect(() => {
    if (!ask) return;
    const asking = new AbortController();
    const settle = (answer: Answer<T>): void => {
      if (!asking.signal.aborted) setLast({ ask, answer });
    };
    ask(asking.signal).then(
      (value) => settle({ status: 'ready', value }),
      () => settle({ status: 'failed' }),
    );
    return () => asking.abort();
  }, [ask]);
  return { ...last.answer, stale: last.ask !== ask };
}
