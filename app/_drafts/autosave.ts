import { Store } from '../_browser/store.ts';
import { type DraftWrite, randomId } from './draft.ts';
import type { DraftStore } from './draft-store.ts';
import { dropRescue, leaveRescue } from './rescue.ts';

const DELAY_MS = 300;

export interface SaveState {
  /** `saved` means committed. `failed` stays until a write succeeds. An `untouched` start is not worth storing. */
  readonly status: 'untouched' | 'saved' | 'saving' | 'failed';
  /** Where the text is stored. */
  readonly id: string;
  /** Set once the work has moved to a copy, because this draft was changed elsewhere. */
  readonly copiedFrom?: string;
}

/** A draft as an editor receives it. `owed`: this text has not reached the store yet. */
export interface OpenedDraft extends DraftWrite {
  readonly owed: boolean;
}

/** Keeps one opened draft stored. It starts from the loaded draft, so it cannot write before loading ends. */
export class Autosave extends Store<SaveState> {
  private text: string;
  private storedText: string | undefined;
  private revision: number;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<void> = Promise.resolve();
  private rescued = false;
  private readonly writer: string;

  constructor(
    private readonly store: Pick<DraftStore, 'save'>,
    draft: OpenedDraft,
  ) {
    super({ status: draft.owed ? 'failed' : draft.revision === 0 ? 'untouched' : 'saved', id: draft.id });
    this.text = draft.text;
    this.storedText = draft.owed ? undefined : draft.text;
    this.revision = draft.revision;
    // Owed text stays with its writer, so that its rescue is replaced and not left to come back as a copy.
    this.writer = draft.owed ? draft.writer : randomId();
    this.rescued = draft.owed;
  }

  change(text: string): void {
    if (text === this.text) return;
    this.text = text;
    if (this.state.status === 'untouched') this.storedText = undefined;
    if (this.state.status !== 'failed') this.update({ status: 'saving' });
    // The timer is not restarted, or steady typing would put off saving for ever.
    this.timer ??= setTimeout(() => this.flush(), DELAY_MS);
  }

  /** Writes now. Never rejects: the outcome is in the state. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = this.queue.then(() => this.write());
    return this.queue;
  }

  /** Stores even an untouched start, since something is about to refer to it. Gives the id that it then has. */
  async settle(): Promise<string> {
    if (this.state.status === 'untouched') {
      this.storedText = undefined;
      this.update({ status: 'saving' });
    }
    await this.flush();
    if (this.state.status === 'failed') throw new Error('The draft is not stored.');
    return this.state.id;
  }

  /** For a page that may be gone before a write ends. False when leaving now would lose work. */
  secure(): boolean {
    if (this.state.status === 'saved' || this.state.status === 'untouched') return true;
    const left = leaveRescue(this.pending());
    this.rescued = true;
    void this.flush();
    return left && this.state.status !== 'failed';
  }

  private pending(): DraftWrite {
    return { id: this.state.id, text: this.text, revision: this.revision, writer: this.writer };
  }

  private async write(): Promise<void> {
    if (this.state.status === 'untouched') return;
    if (this.text !== this.storedText) {
      try {
        const { id, text, revision } = await this.store.save(this.pending());
        this.storedText = text;
        this.revision = revision;
        if (id !== this.state.id) this.update({ id, copiedFrom: this.state.id });
      } catch {
        this.update({ status: 'failed' });
        return;
      }
    }
    const owed = this.text !== this.storedText;
    if (this.rescued && owed) leaveRescue(this.pending());
    else if (this.rescued) dropRescue(this.writer);
    this.rescued &&= owed;
    this.update({ status: owed ? 'saving' : 'saved' });
  }

  protected override update(change: Partial<SaveState>): void {
    if (change.status !== this.state.status) super.update(change);
  }
}
