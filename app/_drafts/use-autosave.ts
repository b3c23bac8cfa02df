import { useEffect, useState, useSyncExternalStore } from 'react';
import { pendingWrites } from '../_browser/pending-writes.ts';
import { Autosave, type OpenedDraft, type SaveState } from './autosave.ts';
import { askToKeepDrafts, database, draftStore } from './drafts.ts';

interface TextSource {
  readonly text: string;
  subscribe(listener: () => void): () => void;
}

export interface Saving extends SaveState {
  retry(): void;
  settle(): Promise<string>;
}

/** Stores every change of `source`: soon, and at once when a gesture ends or the page is hidden, closed or left. */
export function useAutosave(draft: OpenedDraft, source: TextSource): Saving {
  const [autosave] = useState(() => new Autosave(draftStore, draft));
  useEffect(() => {
    const unsubscribe = source.subscribe(() => {
      askToKeepDrafts();
      autosave.change(source.text);
    });
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('beforeunload', (event) => autosave.secure() || event.preventDefault(), { signal });
    addEventListener('pagehide', () => autosave.secure(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && autosave.secure(), { signal });
    // After the tool's own handlers, which may only now make the edit.
    const endGesture = (): void => void setTimeout(() => autosave.getState().status === 'saving' && autosave.flush());
    for (const type of ['pointerup', 'focusout']) addEventListener(type, endGesture, { signal, capture: true });
    const lastWrite = (): Promise<void> => autosave.flush();
    database.lastWrites.add(lastWrite);
    pendingWrites.add(lastWrite);
    void autosave.flush();
    return (): void => {
      unsubscribe();
      listening.abort();
      database.lastWrites.delete(lastWrite);
      pendingWrites.delete(lastWrite);
      autosave.secure();
    };
  }, [autosave, source]);
  const state = useSyncExternalStore(autosave.subscribe, autosave.getState);
  return { ...state, retry: () => void autosave.flush(), settle: () => autosave.settle() };
}
