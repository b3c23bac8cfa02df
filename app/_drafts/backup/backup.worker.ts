import { expose } from 'comlink';
import { Database } from '../database.ts';
import { type DraftWrite, unstoredDraft } from '../draft.ts';
import { type BackupReading, type BackupWriting, readBackup, writeBackup } from './backup-file.ts';
import { type Merged, merge, snapshotOf } from './backup-store.ts';

export type Restoring = Exclude<BackupReading, { contents: unknown }> | (Merged & { readonly damaged: number });

const database = new Database();

const api = {
  /** `unstored` is work that the store would not take. It needs a backup most of all. */
  async backUp(unstored: readonly DraftWrite[]): Promise<BackupWriting> {
    const stored = await snapshotOf(database.dexie.name);
    const extra = unstored.map(({ text }) => ({ ...unstoredDraft(text), revision: 1 }));
    return writeBackup({ ...stored, drafts: [...stored.drafts, ...extra] });
  },

  async restore(file: Blob): Promise<Restoring> {
    const read = await readBackup(file);
    return 'refusal' in read ? read : { ...(await merge(database, read.contents)), damaged: read.damaged };
  },
};

export type BackupApi = typeof api;

expose(api);
