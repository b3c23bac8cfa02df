/** Fixes that replace the word which a problem marks. They work on a file that is too broken for the visual tabs too. */
import type { Path, Problem } from '../../../../scenario-schema/problems/finding.ts';
import { isObject, type JsonObject, valueAt } from '../../../../scenario-schema/read/json-value.ts';
import { inStandardSpelling } from '../../../../scenario-schema/read/parse-authored.ts';
import type { SourceText } from '../../../../scenario-schema/read/source-text.ts';
import { editJson } from '../../document/json-patch.ts';
import type { Fix } from './fix.ts';

/** A word, with the quotes that it may stand in. */
const WORD = /^(["']|)[^"'{}[\]()]+\1$/;

function respellPlaceholder({ values, suggestion }: Problem, path: Path): Fix['apply'] {
  const respell = (text: unknown): string => String(text).replaceAll(`{${values.name}}`, `{${suggestion}}`);
  return (text) =>
    editJson(text, (file) => {
      const wording = valueAt(file, path);
      if (isObject(wording))
        for (const language of Object.keys(wording)) wording[language] = respell(wording[language]);
      else (valueAt(file, path.slice(0, -1)) as JsonObject)[path[path.length - 1]] = respell(wording);
    });
}

/** `file` is the parsed text of `source`. */
export function spellingFixes(problem: Problem, path: Path, file: unknown, source: SourceText): Fix[] {
  const { code, values, suggestion } = problem;
  if (code === 'respelled') return [{ name: 'respell', apply: inStandardSpelling }];
  const label = { name: 'useSuggestion', values: { suggestion: suggestion ?? '' } } as const;
  if (code === 'unknownPlaceholder') return suggestion ? [{ ...label, apply: respellPlaceholder(problem, path) }] : [];

  const start = source.offsetOf(problem.line, problem.column);
  const end = source.offsetOf(problem.endLine, problem.endColumn);
  const marked = source.text.slice(start, end);
  const writing =
    (word: string): Fix['apply'] =>
    (text) =>
      text.slice(0, start) + word + text.slice(end);
  if (code === 'unquotedName' && marked === values.name) return [{ name: 'addQuotes', apply: writing(`'${marked}'`) }];

  const quote = WORD.exec(marked)?.[1];
  if (suggestion === undefined || quote === undefined) return [];
  const isKey = marked === JSON.stringify(path.at(-1)) && /^\s*:/.test(source.text.slice(end, end + 80));
  const isTaken = isKey && valueAt(file, [...path.slice(0, -1), suggestion]) !== undefined;
  return isTaken ? [] : [{ ...label, apply: writing(quote + suggestion + quote) }];
}
