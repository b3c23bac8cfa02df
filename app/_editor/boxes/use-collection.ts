import { useMemo, useState } from 'react';
import { putOnShelf, useShelf } from '../../_drafts/shelf.ts';
import { useKept } from '../workbench.ts';
import { type Collection, readCollection } from './collection.ts';

const SHELF_ID = 'owned';

interface KeptCollection {
  /** Undefined while it loads. */
  readonly collection: Collection | undefined;
  readonly isStored: boolean;
  change(next: Collection): void;
}

/** A change shows at once, and stands until the shelf has caught up with it; for good, if it cannot be stored. */
export function useCollection(): KeptCollection {
  const shelf = useShelf('boxes');
  const [pending, setPending] = useKept<string | undefined>('boxes.pending', undefined);
  const [failed, setFailed] = useState(false);
  const stored = shelf.status === 'ready' ? shelf.value.find(({ id }) => id === SHELF_ID)?.text : undefined;
  if (pending !== undefined && pending === stored) setPending(undefined);
  const collection = useMemo(() => readCollection(pending ?? stored), [pending, stored]);
  return {
    collection: shelf.status === 'loading' ? undefined : collection,
    isStored: !failed && shelf.status !== 'unavailable',
    change(next): void {
      const text = JSON.stringify(next);
      setPending(text);
      putOnShelf('boxes', SHELF_ID, text).then(
        () => setFailed(false),
        () => setFailed(true),
      );
    },
  };
}
