/**
 * A closing page cannot wait for IndexedDB, but `localStorage` writes at once. Text that is still owed is left there,
 * and the next page to read drafts stores it first.
 */
import type { DraftWrite } from './draft.ts';
import type { DraftStore } from './draft-store.ts';

const PREFIX = 'hexwright.rescue.';

/** False when the browser would not keep it. */
export function leaveRescue(write: DraftWrite): boolean {
  try {
    localStorage.setItem(PREFIX + write.writer, JSON.stringify(write));
    return true;
  } catch {
    return false;
  }
}

export function dropRescue(writer: string): void {
  try {
    localStorage.removeItem(PREFIX + writer);
  } catch {
    // Where storage is blocked, nothing was left.
  }
}

function parseRescue(json: string | null): DraftWrite[] {
  try {
    const write = JSON.parse(json ?? '');
    return typeof write.id === 'string' && typeof write.text === 'string' ? [write] : [];
  } catch {
    return [];
  }
}

function listRescues(): DraftWrite[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => parseRescue(localStorage.getItem(key)));
  } catch {
    return [];
  }
}

/** Gives those that could not be stored. They stay where they are, for the next try. */
export async function storeRescues(store: DraftStore): Promise<DraftWrite[]> {
  const left: DraftWrite[] = [];
  for (const write of listRescues()) {
    await store.save(write).then(
      () => dropRescue(write.writer),
      () => left.push(write),
    );
  }
  return left;
}
