/** Monaco, bound to the document. It is large, so this module is only ever loaded with `import()`. */
import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/features/register.all';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import englishSchema from '../../../public/schema/v1.json';
import { isError, type Problem } from '../../../scenario-schema/problems/finding.ts';
import { rewordedSchema, type Say } from '../../../scenario-schema/wording/phrases.ts';
import type { Theme } from '../../_ui/theme.ts';
import type { Gesture, TextHistory } from '../document/text-history.ts';
import type { Visit } from '../workbench.ts';
import { assistantOf, offerLanguageHelp } from './language-help.ts';
import { type Host, TextMarks } from './text-marks.ts';

/** A pause in the typing ends an undo step. */
const PAUSE_MS = 1000;

/** Laid out like public/, so that the "$schema" of a bundled scenario leads to the schema. */
const FILE_URI = 'inmemory://hexwright/scenarios/draft.json';
const SCHEMA_URI = 'inmemory://hexwright/schema/v1.json';

self.MonacoEnvironment = {
  getWorker: (_: string, label: string): Worker =>
    label === 'json'
      ? new Worker(new URL('./json.worker.ts', import.meta.url), { type: 'module' })
      : new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
};

for (const [name, base, background, gutter] of [
  ['light', 'vs', '#fffaee', '#655441'],
  ['dark', 'vs-dark', '#1c2830', '#b5b3a6'],
] as const) {
  const colors = { 'editor.background': background, 'editorLineNumber.foreground': gutter };
  const rules = name === 'light' ? [{ token: 'number', foreground: '076b47' }] : [];
  monaco.editor.defineTheme(name, { base, inherit: true, rules, colors });
}

/** The schema gives completion and hover. Faults come from our own checker alone, or each would show twice. */
function offerSchema(text: string, say: Say): void {
  const schema = rewordedSchema(englishSchema, say);
  const named = /"\$schema"\s*:\s*"([^"]+)"/.exec(text)?.[1];
  const uris = new Set([
    SCHEMA_URI,
    named && URL.canParse(named, FILE_URI) ? new URL(named, FILE_URI).href : SCHEMA_URI,
  ]);
  const schemas = [...uris].map((uri) => ({ uri, schema, fileMatch: uri === SCHEMA_URI ? ['*.json'] : [] }));
  jsonDefaults.setDiagnosticsOptions({ validate: false, allowComments: true, enableSchemaRequest: false, schemas });
}

function rangeOf({ line, column, endLine, endColumn }: Problem): monaco.Range {
  return new monaco.Range(line, column, endLine, endColumn);
}

/** Replaces only the stretch that differs, so that the folds and the scroll position stay. */
function differenceFrom(
  model: monaco.editor.ITextModel,
  wanted: string,
): { range: monaco.Range; text: string } | undefined {
  const shown = model.getValue();
  const text = wanted.replace(/\r\n?|\n/g, model.getEOL());
  if (text === shown) return undefined;
  const shorter = Math.min(shown.length, text.length);
  let start = 0;
  while (start < shorter && shown[start] === text[start]) start += 1;
  let end = 0;
  while (end < shorter - start && shown.at(-end - 1) === text.at(-end - 1)) end += 1;
  // Monaco cannot cut a CRLF or a surrogate pair in two.
  if (/[\r\ud800-\udbff]/.test(shown[start - 1] ?? '')) start -= 1;
  if (end > 0 && /[\n\udc00-\udfff]/.test(shown[shown.length - end])) end -= 1;
  const range = monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(shown.length - end));
  return { range, text: text.slice(start, text.length - end) };
}

const viewStates = new WeakMap<TextHistory, monaco.editor.ICodeEditorViewState | null>();

export class TextEditor {
  readonly marks: TextMarks;
  private readonly providers: readonly monaco.IDisposable[];
  private readonly model: monaco.editor.ITextModel;
  private readonly editor: monaco.editor.IStandaloneCodeEditor;
  private readonly unsubscribe: () => void;
  private syncing = false;
  private typing: { gesture: Gesture; at: number } = { gesture: {}, at: -Infinity };

  constructor(
    element: HTMLElement,
    private readonly history: TextHistory,
    { label, say }: { readonly label: string; readonly say: Say },
    host: Host,
  ) {
    offerSchema(history.text, say);
    this.model = monaco.editor.createModel(history.text, 'json', monaco.Uri.parse(FILE_URI));
    const isNarrow = element.clientWidth < 640;
    this.editor = monaco.editor.create(element, {
      model: this.model,
      ariaLabel: label,
      automaticLayout: true,
      fixedOverflowWidgets: true,
      fontSize: isNarrow ? 13 : 14,
      folding: !isNarrow,
      lineNumbersMinChars: 3,
      minimap: { enabled: false },
      padding: { top: 8, bottom: 8 },
      quickSuggestions: { strings: true },
      scrollBeyondLastLine: false,
      scrollbar: { alwaysConsumeMouseWheel: false },
      stickyScroll: { enabled: !isNarrow },
      dropIntoEditor: { enabled: false },
      unicodeHighlight: { ambiguousCharacters: false },
      wordBasedSuggestions: 'off',
      wordWrap: 'on',
      wrappingIndent: 'indent',
    });
    this.editor.restoreViewState(viewStates.get(history) ?? null);
    this.marks = new TextMarks(this.editor, this.model, host);
    this.providers = offerLanguageHelp(host);
    this.model.onDidChangeContent(() => this.sync(() => this.record()));
    this.unsubscribe = history.subscribe(() => this.sync(() => this.follow()));
  }

  setTheme(theme: Theme): void {
    monaco.editor.setTheme(theme);
  }

  mark(problems: readonly Problem[], word: (problem: Problem) => string): void {
    const { Error: error, Warning: warning } = monaco.MarkerSeverity;
    const markers = problems.map((problem) => ({
      ...rangeOf(problem),
      message: word(problem),
      severity: isError(problem) ? error : warning,
    }));
    monaco.editor.setModelMarkers(this.model, 'hexwright', markers);
  }

  /** A problem knows its very word. Any other visit goes by its path. */
  reveal(visit: Visit | Problem): void {
    const start =
      'line' in visit
        ? rangeOf(visit).getStartPosition()
        : this.model.getPositionAt(assistantOf(this.model).offsetOf(visit.path));
    this.editor.setPosition(start);
    this.editor.revealPositionInCenter(start, monaco.editor.ScrollType.Immediate);
    this.editor.focus();
  }

  dispose(): void {
    viewStates.set(this.history, this.editor.saveViewState());
    this.unsubscribe();
    for (const provider of this.providers) provider.dispose();
    this.editor.dispose();
    this.model.dispose();
  }

  /** A change that goes one way must not echo back. */
  private sync(step: () => void): void {
    if (this.syncing) return;
    this.syncing = true;
    try {
      step();
    } finally {
      this.syncing = false;
    }
  }

  private record(): void {
    const at = performance.now();
    this.typing = { gesture: at - this.typing.at < PAUSE_MS ? this.typing.gesture : {}, at };
    this.history.change(this.model.getValue(), this.typing.gesture);
  }

  private follow(): void {
    const edit = differenceFrom(this.model, this.history.text);
    if (!edit) return;
    this.editor.executeEdits('history', [edit], ([done]) => [
      monaco.Selection.fromPositions(done.range.getEndPosition()),
    ]);
    this.editor.revealPositionInCenterIfOutsideViewport(edit.range.getStartPosition());
  }
}
