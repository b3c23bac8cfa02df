import { useCallback } from 'react';
import { draftStore } from './drafts.ts';
import { useStored } from './use-stored.ts';

export type DraftText =
  { readonly status: 'loading' | 'missing' } | { readonly status: 'ready'; readonly text: string };

/** A draft's text, read-only. It follows the editor, in this tab or another. */
export function useDraftText(id: string | null | undefined): DraftText {
  const stored = useStored(useCallback(async () => (id ? draftStore.get(id) : undefined), [id]));
  if (stored.status === 'loading') return { status: 'loading' };
  return stored.status === 'ready' && stored.value
    ? { status: 'ready', text: stored.value.text }
    : { status: 'missing' };
}
