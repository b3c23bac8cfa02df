import type { Draft } from './draft.ts';
import { draftStore } from './drafts.ts';
import { useStored } from './use-stored.ts';

const listDrafts = (): Promise<Draft[]> => draftStore.list();

/** Follows the drafts that are not in the trash. Undefined while they load, and where storage is blocked. */
export function useDrafts(): readonly Draft[] | undefined {
  const stored = useStored(listDrafts);
  return stored.status === 'ready' ? stored.value : undefined;
}
