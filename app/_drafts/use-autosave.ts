import { useEffect, useState, useSyncExternalStore } from 'react';
import { Autosave, type OpenedDraft, type SaveState } from './autosave.ts';
import { askToKeepDrafts, draftStore } from './drafts.ts';

interface TextSource {
  readonly text: string;
  subscribe(listener: () => void): () => void;
}

/** Stores every change of `source`, and what is still owed when the page is hidden, closed or left. */
export function useAutosave(draft: OpenedDraft, source: TextSource): SaveState & { retry(): void } {
  const [autosave] = useState(() => new Autosave(draftStore, draft));
  useEffect(() => {
    const unsubscribe = source.subscribe(() => {
      if (autosave.getState().status === 'untouched') askToKeepDrafts();
      autosave.change(source.text);
    });
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('beforeunload', (event) => autosave.secure() || event.preventDefault(), { signal });
    addEventListener('pagehide', () => autosave.secure(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && autosave.secure(), { signal });
    void autosave.flush();
    return (): void => {
      unsubscribe();
      listening.abort();
      autosave.secure();
    };
  }, [autosave, source]);
  const state = useSyncExternalStore(autosave.subscribe, autosave.getState);
  return { ...state, retry: () => void autosave.flush() };
}
