/** This browser's drafts, as pages start and open them. */
import type { OpenedDraft } from './autosave.ts';
import { Database } from './database.ts';
import { type DraftWrite, isDamaged, isFromNewerRelease, randomId, rawTextOf } from './draft.ts';
import { DraftStore } from './draft-store.ts';
import { leaveRescue, storeRescues } from './rescue.ts';

export const database = new Database();
export const draftStore = new DraftStore(database);

let recovery: Promise<DraftWrite[]> | undefined;

/** Stores what closing pages left behind. Call it before reading drafts. */
export function recoverDrafts(): Promise<DraftWrite[]> {
  recovery ??= storeRescues(draftStore).finally(() => {
    recovery = undefined;
  });
  return recovery;
}

let asked = false;

/** Asks the browser, once, not to evict them. A refusal changes nothing: the drafts page says that drafts can vanish. */
export function askToKeepDrafts(): void {
  if (!asked) navigator.storage?.persist?.().catch(() => false);
  asked = true;
}

/** Always a new draft, never over an old one. It can be opened and edited even if storage is blocked. */
export async function startDraft(text: string): Promise<string> {
  askToKeepDrafts();
  const write = { id: randomId(), text, revision: 0, writer: randomId() };
  await draftStore.save(write).catch(() => leaveRescue(write));
  return write.id;
}

export type Opening =
  | { readonly status: 'ready'; readonly draft: OpenedDraft }
  | { readonly status: 'newer' | 'damaged'; readonly text: string }
  | { readonly status: 'missing' | 'unavailable' | 'trashed' };

export async function openDraft(id: string): Promise<Opening> {
  const rescued = (await recoverDrafts()).find((write) => write.id === id);
  const stored = await draftStore.get(id).catch(() => null);
  if (stored && isFromNewerRelease(stored)) return { status: 'newer', text: rawTextOf(stored) };
  if (stored && isDamaged(stored)) return { status: 'damaged', text: rawTextOf(stored) };
  if (stored?.trashedAt !== undefined && !rescued) return { status: 'trashed' };
  const draft = rescued ?? stored;
  if (!draft) return { status: stored === null ? 'unavailable' : 'missing' };
  return { status: 'ready', draft: { ...draft, owed: rescued !== undefined } };
}
