import { Store } from '../../_browser/store.ts';

const MOST_STEPS = 500;
const MOST_CHARACTERS = 50_000_000;

export interface HistoryState {
  readonly text: string;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** Any value that tells one gesture from another: a drag, a run of typing. */
export type Gesture = object;

/** The one document and its one undo history, whichever tool changes it. */
export class TextHistory extends Store<HistoryState> {
  private past: string[] = [];
  private future: string[] = [];
  private open: { readonly gesture: Gesture; readonly future: string[] } | undefined;

  constructor(text: string) {
    super({ text, canUndo: false, canRedo: false });
  }

  get text(): string {
    return this.state.text;
  }

  /** Consecutive changes of one gesture make one undo step. */
  change(text: string, gesture: Gesture = {}): void {
    if (text === this.text) return;
    if (this.open?.gesture !== gesture) {
      this.open = { gesture, future: this.future };
      this.past = [...this.past, this.text].slice(-Math.min(MOST_STEPS, Math.ceil(MOST_CHARACTERS / text.length)));
      this.future = [];
    }
    if (text === this.past.at(-1)) this.cancel(gesture);
    else this.show(text);
  }

  /** Takes back the gesture under way as if it had never begun. */
  cancel(gesture: Gesture): void {
    if (this.open?.gesture !== gesture) return;
    this.future = this.open.future;
    this.travel(this.past, []);
  }

  readonly undo = (): void => this.travel(this.past, this.future);

  readonly redo = (): void => this.travel(this.future, this.past);

  private travel(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.open = undefined;
    this.show(text);
  }

  private show(text: string): void {
    this.update({ text, canUndo: this.past.length > 0, canRedo: this.future.length > 0 });
  }
}
