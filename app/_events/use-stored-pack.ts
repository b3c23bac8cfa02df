import { useCallback } from 'react';
import type { PackReading } from '../../scenario-schema/events/read-pack.ts';
import { type Answer, useAnswer } from '../_browser/use-answer.ts';
import { askEvents } from './ask-worker.ts';
import { type Kept, type KeptKind, keptItem } from './keeping/event-store.ts';

/** Read once, and checked like a file, since it may come from a backup. The value is undefined if there is no such item. */
export function useStoredPack(kind: KeptKind, id: string): Answer<(PackReading & { readonly item: Kept }) | undefined> {
  const answer = useAnswer(
    useCallback(
      async (signal: AbortSignal) => {
        const item = await keptItem(kind, id);
        return item && { item, ...(await askEvents((api) => api.readPack(item.text), signal)) };
      },
      [kind, id],
    ),
  );
  return answer.stale ? { status: 'waiting' } : answer;
}
