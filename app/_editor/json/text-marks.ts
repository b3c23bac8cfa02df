/** Ties the text to the board: marks the entries of places, and tells which one the cursor is in. */
import * as monaco from 'monaco-editor/editor';
import type { PlaceInText } from '../../../scenario-schema/assist/text-assistant.ts';
import type { Span } from '../../../scenario-schema/assist/tokens.ts';
import styles from './JsonTab.module.css';
import { assistantOf, colorsIn, rangeOf, type Setting } from './language-help.ts';

/** Reading the text anew waits until the keys or the scrolling have rested this long. */
const REST_MS = 120;

export interface Host extends Setting {
  /** The user has moved the cursor: into the entry of a place, or elsewhere. */
  onCursor(found: PlaceInText | undefined): void;
}

export class TextMarks {
  private readonly colors: monaco.editor.IEditorDecorationsCollection;
  private readonly entries: monaco.editor.IEditorDecorationsCollection;
  private marked: { layout: number; places: readonly string[] } = { layout: 0, places: [] };
  private hasMoved = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly editor: monaco.editor.IStandaloneCodeEditor,
    private readonly model: monaco.editor.ITextModel,
    private readonly host: Host,
  ) {
    this.colors = editor.createDecorationsCollection();
    this.entries = editor.createDecorationsCollection();
    editor.onDidChangeModelContent(() => this.refreshSoon());
    editor.onDidScrollChange(() => this.refreshSoon());
    editor.onDidChangeCursorPosition(() => {
      this.hasMoved = true;
      this.refreshSoon();
    });
    editor.onDidDispose(() => clearTimeout(this.timer));
    this.refreshSoon();
  }

  mark(layout: number, places: readonly string[]): void {
    this.marked = { layout, places };
    this.drawEntries();
  }

  /** Scrolls to the first of these places, unless the cursor is in one. The focus stays where it is. */
  reveal(layout: number, places: readonly string[]): void {
    const spans = this.spansOf(layout, places);
    if (spans.length === 0) return;
    const cursor = this.cursor();
    const isThere = spans.some(({ start, end }) => start <= cursor && cursor <= end);
    const position = this.model.getPositionAt(isThere ? cursor : spans[0].start);
    this.editor.setPosition(position);
    this.editor.revealPositionInCenterIfOutsideViewport(position, monaco.editor.ScrollType.Immediate);
    this.hasMoved = false;
  }

  private cursor(): number {
    return this.model.getOffsetAt(this.editor.getPosition() ?? { lineNumber: 1, column: 1 });
  }

  private spansOf(layout: number, places: readonly string[]): Span[] {
    const spans = places.length > 0 ? assistantOf(this.model).entriesOf(layout) : undefined;
    return places.flatMap((place) => spans?.get(place) ?? []).sort((a, b) => a.start - b.start);
  }

  private drawEntries(): void {
    const options = { className: styles.entry, linesDecorationsClassName: styles.entryBar };
    const spans = this.spansOf(this.marked.layout, this.marked.places);
    this.entries.set(spans.map((span) => ({ range: rangeOf(this.model, span), options })));
  }

  private refreshSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.colors.set(colorsIn(this.model, this.editor.getVisibleRanges()));
      this.drawEntries();
      if (this.hasMoved) this.host.onCursor(assistantOf(this.model).placeAt(this.cursor(), this.host.layoutInView()));
      this.hasMoved = false;
    }, REST_MS);
  }
}
