import { useMemo } from 'react';
import type { ShelfItem } from '../../_drafts/draft.ts';
import { useShelf } from '../../_drafts/shelf.ts';
import type { Stored } from '../../_drafts/use-stored.ts';
import type { Bundle } from '../edits/overlay-transfer.ts';
import { readOverlaySource } from './overlay-file.ts';

export interface SavedOverlay extends Pick<ShelfItem, 'id' | 'text' | 'updatedAt'> {
  /** Undefined when the text is damaged. */
  readonly bundle?: Bundle;
}

/** The overlays that the user has saved in this browser. */
export function useOwnLibrary(): { status: Stored<unknown>['status']; saved: readonly SavedOverlay[] } {
  const shelf = useShelf('overlay');
  const items = shelf.status === 'ready' ? shelf.value : undefined;
  const saved = useMemo(
    () =>
      (items ?? []).map((item) => {
        const source = readOverlaySource(item.text);
        return { ...item, bundle: 'bundle' in source ? source.bundle : undefined };
      }),
    [items],
  );
  return { status: shelf.status, saved };
}
