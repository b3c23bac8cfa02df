import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Pack } from '../../../scenario-schema/format/pack.ts';
import { pendingWrites } from '../../_browser/pending-writes.ts';
import { database } from '../../_drafts/drafts.ts';
import { EventSaver, type Preparation, type SaveState } from './event-saver.ts';
import type { Kept, Origins } from './event-store.ts';

const UNDO_STEPS = 100;

export interface Preparing extends Preparation, SaveState {
  /** Changes with the same `field` that follow each other are undone as one. */
  change(pack: Pack, more?: { readonly origins?: Origins; readonly field?: string }): void;
  readonly undo: (() => void) | undefined;
  retry(): void;
}

export function usePreparation(item: Kept, opened: Pack): Preparing {
  const [saver] = useState(() => new EventSaver(item));
  const [steps, setSteps] = useState<readonly (Preparation & { field?: string })[]>([
    { pack: opened, origins: item.origins ?? {} },
  ]);
  const state = useSyncExternalStore(saver.subscribe, saver.getState);
  useEffect(() => {
    const warn = (event: Event): void => {
      if (saver.getState().status !== 'saved') event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    for (const writes of [database.lastWrites, pendingWrites]) writes.add(saver.flush);
    return (): void => {
      removeEventListener('beforeunload', warn);
      for (const writes of [database.lastWrites, pendingWrites]) writes.delete(saver.flush);
    };
  }, [saver]);
  const [now, ...earlier] = steps;
  const go = (next: typeof steps): void => {
    setSteps(next.slice(0, UNDO_STEPS));
    saver.save(next[0]);
  };
  return {
    ...now,
    ...state,
    change: (pack, { origins = now.origins, field } = {}) =>
      go([{ pack, origins, field }, ...(field && field === now.field ? earlier : steps)]),
    undo: earlier.length > 0 ? () => go(earlier) : undefined,
    retry: () => saver.save(now),
  };
}
