import { Dexie, type Table } from 'dexie';
import { Store } from '../_browser/store.ts';
import type { Draft, ShelfItem, Version } from './draft.ts';

const ATTEMPTS = 3;

/** `blocked`: an older tab holds up our upgrade. `outdated`: a newer tab has upgraded, and this one has let go. */
export type Connection = 'normal' | 'blocked' | 'outdated';

/** All that this browser keeps, in IndexedDB. */
export class Database extends Store<{ readonly connection: Connection }> {
  readonly dexie: Dexie;
  readonly drafts: Table<Draft, string>;
  readonly versions: Table<Version, string>;
  readonly shelf: Table<ShelfItem, [string, string]>;
  /** Run, and waited for, before the connection is given up to a newer tab. */
  readonly lastWrites = new Set<() => Promise<void>>();

  constructor(name = 'hexwright') {
    super({ connection: 'normal' });
    this.dexie = new Dexie(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
    // An upgrade adds tables and rewrites no record, so one that fails leaves everything as it was.
    this.dexie.version(2).stores({ drafts: 'id, updatedAt', versions: 'id, draftId', shelf: '[kind+id], kind' });
    this.drafts = this.dexie.table('drafts');
    this.versions = this.dexie.table('versions');
    this.shelf = this.dexie.table('shelf');

    // Returning false keeps Dexie's own handler from running.
    this.dexie.on('blocked', () => {
      this.update({ connection: 'blocked' });
      return false;
    });
    this.dexie.on('ready', () => this.update({ connection: 'normal' }), true);
    this.dexie.on('versionchange', ({ newVersion }) => {
      const erased = newVersion === null;
      if (!erased) void this.giveWay();
      return erased;
    });
  }

  /** Settles only once the transaction has committed or failed. */
  write<T>(work: () => Promise<T>): Promise<T> {
    return this.persist(() => this.dexie.transaction('rw', [this.drafts, this.versions, this.shelf], work));
  }

  /** After a failure, lets the next use open the database afresh. */
  reset(): void {
    if (this.state.connection !== 'outdated') this.dexie.close({ disableAutoOpen: false });
  }

  /** Browsers drop connections without notice, so failed work is tried again on a fresh one. */
  private async persist<T>(work: () => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await work();
      } catch (error) {
        if (attempt === ATTEMPTS) throw error;
        this.reset();
      }
    }
  }

  private async giveWay(): Promise<void> {
    await Promise.allSettled([...this.lastWrites].map((write) => write()));
    this.update({ connection: 'outdated' });
    this.dexie.close();
  }
}
