/** This browser's drafts, as pages start and open them. */
import type { OpenedDraft } from './autosave.ts';
import { type Draft, type DraftWrite, isFromNewerRelease, unstoredDraft } from './draft.ts';
import { DraftStore } from './draft-store.ts';
import { storeRescues } from './rescue.ts';

export const draftStore = new DraftStore();

/** New drafts that the store refused, on their way to the editor. */
const unstored = new Map<string, Draft>();

let recovery: Promise<DraftWrite[]> | undefined;

/** Stores what closing pages left behind. Call it before reading drafts. */
export function recoverDrafts(): Promise<DraftWrite[]> {
  recovery ??= storeRescues(draftStore).finally(() => {
    recovery = undefined;
  });
  return recovery;
}

/** Asks the browser not to evict them. A refusal changes nothing: the drafts page says that drafts can vanish. */
export function askToKeepDrafts(): void {
  navigator.storage?.persist?.().catch(() => false);
}

/** Always a new draft, never over an old one. It can be opened and edited even if storage is blocked. */
export async function startDraft(text: string): Promise<string> {
  askToKeepDrafts();
  const draft = unstoredDraft(text);
  await draftStore.save(draft).catch(() => unstored.set(draft.id, draft));
  return draft.id;
}

export type Opening =
  | { readonly status: 'ready'; readonly draft: OpenedDraft }
  | { readonly status: 'newer'; readonly text: string }
  | { readonly status: 'missing' | 'unavailable' };

export async function openDraft(id: string): Promise<Opening> {
  const rescued = (await recoverDrafts()).find((write) => write.id === id);
  const stored = await draftStore.get(id).catch(() => null);
  if (stored && isFromNewerRelease(stored)) return { status: 'newer', text: stored.text };
  const owed = rescued ?? (stored ? undefined : unstored.get(id));
  const draft = owed ?? stored;
  if (!draft) return { status: stored === null ? 'unavailable' : 'missing' };
  return { status: 'ready', draft: { ...draft, owed: owed !== undefined } };
}
