import { liveQuery, type Subscription } from 'dexie';
import { useEffect, useState } from 'react';
import { recoverDrafts } from './drafts.ts';

export type Stored<T> =
  { readonly status: 'loading' | 'unavailable' } | { readonly status: 'ready'; readonly value: T };

/** Follows a query of the draft store, across tabs too. `query` must keep its identity between renders. */
export function useStored<T>(query: () => Promise<T>): Stored<T> {
  const [answer, setAnswer] = useState<{ query: unknown; stored: Stored<T> }>();
  useEffect(() => {
    let subscription: Subscription | undefined;
    let wanted = true;
    const fail = (): void => setAnswer({ query, stored: { status: 'unavailable' } });
    const show = (value: T): void => setAnswer({ query, stored: { status: 'ready', value } });
    // A live query keeps silent about a database that will not open, so a plain one goes first.
    recoverDrafts()
      .then(query)
      .then(() => {
        if (wanted) subscription = liveQuery(query).subscribe(show, fail);
      }, fail);
    return (): void => {
      wanted = false;
      subscription?.unsubscribe();
    };
  }, [query]);
  return answer?.query === query ? answer.stored : { status: 'loading' };
}
