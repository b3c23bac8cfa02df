/**
 * A closing page cannot wait for IndexedDB, but `localStorage` writes at once. Text that is still owed is left there,
 * and the next page to read drafts stores it first.
 */
import type { DraftWrite } from './draft.ts';
import type { DraftStore } from './draft-store.ts';

const PREFIX = 'hexwright.rescue.';

/** By writer. These outlast a move to another page of the site, even where all storage is blocked. */
const inMemory = new Map<string, DraftWrite>();

/** False when it will not outlast this tab. */
export function leaveRescue(write: DraftWrite): boolean {
  inMemory.set(write.writer, write);
  try {
    localStorage.setItem(PREFIX + write.writer, JSON.stringify(write));
    return true;
  } catch {
    return false;
  }
}

export function dropRescue(writer: string): void {
  inMemory.delete(writer);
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

function listLeft(): DraftWrite[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => parseRescue(localStorage.getItem(key)));
  } catch {
    return [];
  }
}

function rescuesByWriter(): Map<string, DraftWrite> {
  return new Map([...listLeft().map((write) => [write.writer, write] as const), ...inMemory]);
}

/** Gives those that could not be stored. They stay where they are, for the next try. */
export async function storeRescues(store: DraftStore): Promise<DraftWrite[]> {
  const left: DraftWrite[] = [];
  for (const write of rescuesByWriter().values()) {
    await store.save(write).then(
      // Its writer may have left newer text meanwhile.
      () => rescuesByWriter().get(write.writer)?.text === write.text && dropRescue(write.writer),
      () => left.push(write),
    );
  }
  return left;
}
