/** What the user keeps beside the drafts: overlays of their own, and the boxes that they own. Backups include it. */
import { useCallback } from 'react';
import { FORMAT_VERSION } from '../../scenario-schema/format/limits.ts';
import { isFromNewerRelease, type ShelfItem, type ShelfKind } from './draft.ts';
import { askToKeepDrafts, database } from './drafts.ts';
import { type Stored, useStored } from './use-stored.ts';

/** Follows the shelf, across tabs too. What a newer release put there is left out. */
export function useShelf(kind: ShelfKind): Stored<ShelfItem[]> {
  return useStored(
    useCallback(async () => {
      const items = await database.shelf.where({ kind }).toArray();
      return items.filter((item) => !isFromNewerRelease(item));
    }, [kind]),
  );
}

/** Replaces the item of that kind and id. Rejects when storage is full or blocked, or the item is a newer release's. */
export function putOnShelf(kind: ShelfKind, id: string, text: string): Promise<void> {
  askToKeepDrafts();
  return database.write(async () => {
    const stored = await database.shelf.get([kind, id]);
    if (stored && isFromNewerRelease(stored)) throw new Error('A newer release keeps this item.');
    await database.shelf.put({ kind, id, text, format: FORMAT_VERSION, updatedAt: Date.now() });
  });
}

export function takeOffShelf(kind: ShelfKind, id: string): Promise<void> {
  return database.write(() => database.shelf.delete([kind, id]));
}
