import { FORMAT_VERSION } from '../../scenario-schema/format/limits.ts';
import type { Database } from './database.ts';
import { type Draft, type DraftWrite, isFromNewerRelease, randomId, unstoredDraft } from './draft.ts';

/** A writer that was closed before it heard of its last commit is one revision behind, but not stale. */
function mayReplace(stored: Draft, { revision, writer }: DraftWrite): boolean {
  if (isFromNewerRelease(stored)) return false;
  return stored.revision === revision || (stored.writer === writer && stored.revision === revision + 1);
}

/** The drafts in IndexedDB. Every promise settles only once its transaction has committed or failed. */
export class DraftStore {
  constructor(readonly database: Database) {}

  get(id: string): Promise<Draft | undefined> {
    return this.database.drafts.get(id);
  }

  /** Last changed first. */
  list(): Promise<Draft[]> {
    return this.database.drafts.orderBy('updatedAt').reverse().toArray();
  }

  create(text: string): Promise<Draft> {
    return this.save(unstoredDraft(text));
  }

  /** Never writes over work that the writer has not seen: the text then becomes a new draft, with another id. */
  save(write: DraftWrite): Promise<Draft> {
    return this.database.write(async () => {
      const { id, text, writer } = write;
      const stored = await this.database.drafts.get(id);
      if (stored?.text === text) return stored;
      const base = !stored ? unstoredDraft(text, id) : mayReplace(stored, write) ? stored : unstoredDraft(text);
      const revision = Math.max(base.revision, stored ? 0 : write.revision) + 1;
      const draft = { ...base, text, writer, revision, format: FORMAT_VERSION, updatedAt: Date.now() };
      await this.database.drafts.put(draft);
      return draft;
    });
  }

  /** Gives the record as it was at that moment, for `restore`. */
  remove(id: string): Promise<Draft | undefined> {
    return this.database.write(async () => {
      const stored = await this.database.drafts.get(id);
      await this.database.drafts.delete(id);
      return stored;
    });
  }

  /** An editor that was still open may have stored the draft again meanwhile. Then both are kept. */
  restore(draft: Draft): Promise<void> {
    return this.database.write(async () => {
      const taken = await this.database.drafts.get(draft.id);
      await this.database.drafts.add(taken ? { ...draft, id: randomId() } : draft);
    });
  }
}
