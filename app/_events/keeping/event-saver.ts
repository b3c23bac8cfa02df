import type { Pack } from '../../../scenario-schema/format/pack.ts';
import { Store } from '../../_browser/store.ts';
import { isUnstored, type Kept, type Origins, storeEvent } from './event-store.ts';

/** An event as its organizer has it. */
export interface Preparation {
  readonly pack: Pack;
  readonly origins: Origins;
}

export interface SaveState {
  readonly status: 'saved' | 'saving' | 'failed';
  /** It is another than the one opened once a second tab has forced a copy. */
  readonly id: string;
}

/** Writes each change at once. While one write is under way, only the newest change waits. */
export class EventSaver extends Store<SaveState> {
  private owed?: Preparation;
  private writing?: Promise<void>;
  private storedText: string;

  constructor({ id, text }: Kept) {
    super({ id, status: isUnstored(id) ? 'failed' : 'saved' });
    this.storedText = text;
  }

  save(preparation: Preparation): void {
    this.owed = preparation;
    if (this.state.status === 'saved') this.update({ status: 'saving' });
    void this.flush();
  }

  readonly flush = (): Promise<void> => {
    if (this.owed) this.writing ??= this.writeOwed();
    return this.writing ?? Promise.resolve();
  };

  private async writeOwed(): Promise<void> {
    let status: SaveState['status'] = 'saved';
    while (this.owed) {
      const { pack, origins } = this.owed;
      const text = JSON.stringify(pack);
      this.owed = undefined;
      try {
        this.update({ id: await storeEvent(this.state.id, text, origins, this.storedText) });
        this.storedText = text;
        status = 'saved';
      } catch {
        status = 'failed';
      }
    }
    this.writing = undefined;
    this.update({ status });
  }
}
