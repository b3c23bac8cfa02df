import { FORMAT_VERSION } from '../../scenario-schema/format/limits.ts';
import type { Database } from './database.ts';
import { type Draft, type DraftWrite, isFromNewerRelease, unstoredDraft } from './draft.ts';
import { isWorthKeeping, VersionStore } from './versions/version-store.ts';

/** A writer that was closed before it heard of its last commit is one revision behind, but not stale. */
function mayReplace(stored: Draft, { revision, writer }: DraftWrite): boolean {
  if (isFromNewerRelease(stored)) return false;
  return stored.revision === revision || (stored.writer === writer && stored.revision === revision + 1);
}

/** The drafts in IndexedDB. Every promise settles only once its transaction has committed or failed. */
export class DraftStore {
  readonly versions: VersionStore;

  constructor(readonly database: Database) {
    this.versions = new VersionStore(database);
  }

  get(id: string): Promise<Draft | undefined> {
    return this.database.drafts.get(id);
  }

  /** Those in the trash too, last changed first. An index would leave out a damaged record that has no date. */
  async listAll(): Promise<Draft[]> {
    const drafts = await this.database.drafts.toArray();
    return drafts.sort((a, b) => (b.updatedAt || 0) - (a.updatedAt || 0));
  }

  async list(): Promise<Draft[]> {
    return (await this.listAll()).filter((draft) => draft.trashedAt === undefined);
  }

  create(text: string): Promise<Draft> {
    return this.save(unstoredDraft(text));
  }

  /**
   * Never writes over work that the writer has not seen: the text then becomes a new draft, with another id.
   * A draft that is still being edited comes out of the trash.
   */
  async save(write: DraftWrite): Promise<Draft> {
    const { draft, replaced } = await this.database.write(async () => {
      const { id, text, writer } = write;
      const stored = await this.get(id);
      if (stored?.text === text) return { draft: stored };
      const old = stored && mayReplace(stored, write) ? stored : undefined;
      const { trashedAt: _, ...base } = old ?? unstoredDraft(text, stored ? undefined : id);
      const revision = Math.max(base.revision, stored ? 0 : write.revision) + 1;
      const next = { ...base, text, writer, revision, format: FORMAT_VERSION, updatedAt: Date.now() };
      await this.database.drafts.put(next);
      return { draft: next, replaced: old };
    });
    // Apart from the write, so that a store with no room for a version still takes the work itself.
    if (replaced && isWorthKeeping(replaced, draft))
      await this.versions
        .keep({ draftId: draft.id, text: replaced.text, createdAt: replaced.updatedAt })
        .catch(() => {});
    return draft;
  }

  trash(id: string): Promise<unknown> {
    return this.database.write(() => this.database.drafts.update(id, { trashedAt: Date.now() }));
  }

  restore(id: string): Promise<unknown> {
    return this.database.write(() => this.database.drafts.update(id, { trashedAt: undefined }));
  }

  /** Deletes drafts and their versions for good, but none that has left the trash meanwhile. */
  erase(ids: readonly string[]): Promise<void> {
    const { drafts, versions } = this.database;
    return this.database.write(async () => {
      const stored = await drafts.bulkGet([...ids]);
      const trashed = stored.flatMap((draft) => (draft?.trashedAt === undefined ? [] : [draft.id]));
      await drafts.bulkDelete(trashed);
      await versions.where('draftId').anyOf(trashed).delete();
    });
  }
}
