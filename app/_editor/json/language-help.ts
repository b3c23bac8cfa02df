/** Completion, hover help and colors from the language service, in Monaco's terms. */
import * as monaco from 'monaco-editor/editor';
import type { Entry } from '../../../scenario-schema/assist/entries.ts';
import { TextAssistant } from '../../../scenario-schema/assist/text-assistant.ts';
import type { Span } from '../../../scenario-schema/assist/tokens.ts';
import type { EntryWords } from '../expression/use-entry-words.ts';
import styles from './JsonTab.module.css';

type Model = monaco.editor.ITextModel;

/** What the page knows at the moment of asking. */
export interface Setting {
  layoutInView(): number;
  wordsOf(entry: Entry): EntryWords;
}

const { CompletionItemKind, CompletionItemInsertTextRule } = monaco.languages;
const ICONS: Record<Entry['kind'], monaco.languages.CompletionItemKind> = {
  variable: CompletionItemKind.Variable,
  option: CompletionItemKind.Constant,
  property: CompletionItemKind.Property,
  function: CompletionItemKind.Function,
  arrow: CompletionItemKind.Snippet,
  keyword: CompletionItemKind.Keyword,
  name: CompletionItemKind.EnumMember,
};

const assistants = new WeakMap<Model, { version: number; assistant: TextAssistant }>();

export function assistantOf(model: Model): TextAssistant {
  const version = model.getVersionId();
  const kept = assistants.get(model);
  const assistant = kept?.version === version ? kept.assistant : new TextAssistant(model.getValue());
  assistants.set(model, { version, assistant });
  return assistant;
}

export function rangeOf(model: Model, { start, end }: Span): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** Titles are the user's text, and must not be read as Markdown. */
function plain(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

function complete(model: Model, position: monaco.Position, setting: Setting): monaco.languages.CompletionItem[] {
  const found = assistantOf(model).completeAt(model.getOffsetAt(position), setting.layoutInView());
  if (!found) return [];
  const range = rangeOf(model, found);
  const [quote = ''] = /^('|\\")/.exec(model.getValueInRange(range)) ?? [];
  return found.entries.map((entry, index) => {
    const { kind, name, signature, insert, after, place } = entry;
    const { title, gives, help } = setting.wordsOf(entry);
    return {
      kind: ICONS[kind],
      label: { label: signature ?? insert, description: title },
      detail: gives,
      documentation: help,
      range,
      filterText: `${quote}${place ? `${place.hex} ` : ''}${name}`,
      sortText: String(index).padStart(6, '0'),
      insertText: after ? `${insert}$0${after}` : insert,
      insertTextRules: after ? CompletionItemInsertTextRule.InsertAsSnippet : undefined,
      command: after || kind === 'arrow' ? { id: 'editor.action.triggerSuggest', title: '' } : undefined,
    };
  });
}

function explain(model: Model, position: monaco.Position, setting: Setting): monaco.languages.Hover | undefined {
  const found = assistantOf(model).helpAt(model.getOffsetAt(position), setting.layoutInView());
  if (!found) return undefined;
  const { title, gives, help } = setting.wordsOf(found.entry);
  const { signature } = found.entry;
  const heading = [title && `**${plain(title)}**`, signature && `\`${signature}\``, gives && plain(gives)];
  const paragraphs = [heading.filter(Boolean).join(' · '), plain(help ?? '')];
  return { range: rangeOf(model, found), contents: [{ value: paragraphs.join('\n\n') }] };
}

export function offerLanguageHelp(setting: Setting): monaco.IDisposable[] {
  return [
    monaco.languages.registerCompletionItemProvider('json', {
      triggerCharacters: ['.', "'", '"', '(', '!'],
      provideCompletionItems: (model, position) => ({ suggestions: complete(model, position, setting) }),
    }),
    monaco.languages.registerHoverProvider('json', {
      provideHover: (model, position) => explain(model, position, setting),
    }),
  ];
}

/** For the expressions in these ranges, which JSON alone would color as any other string. */
export function colorsIn(model: Model, ranges: readonly monaco.Range[]): monaco.editor.IModelDeltaDecoration[] {
  return ranges
    .map((range) => ({
      start: model.getOffsetAt(range.getStartPosition()),
      end: model.getOffsetAt(range.getEndPosition()),
    }))
    .flatMap((span) => assistantOf(model).tokensIn(span))
    .map((token) => ({ range: rangeOf(model, token), options: { inlineClassName: styles[token.kind] } }));
}
