/** Parses JSON with comments and trailing commas, within limits. */
import { type Node, parseTree, visit } from 'jsonc-parser';
import { looksLikePioneers } from '../convert/pioneers/recognize.ts';
import { LIMITS } from '../format/limits.ts';
import type { Finding, Path, Problem } from '../problems/finding.ts';
import { MOST_PROBLEMS } from './flood.ts';
import { excerpt } from './json-value.ts';
import { SourceText } from './source-text.ts';
import { isTokenFault, type SyntaxFault, wordSyntaxFault } from './syntax-faults.ts';

export interface TextLimits {
  readonly bytes: number;
  readonly nesting: number;
}

export interface ParsedJson {
  readonly source: SourceText;
  /** Absent when the text is too broken to say what was meant. */
  readonly tree?: Node;
  readonly value?: unknown;
  readonly problems: readonly Problem[];
}

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };
const STOP: unique symbol = Symbol('stop');

export function isPastBytes(text: string, bytes: number): boolean {
  return text.length > bytes || new TextEncoder().encode(text).length > bytes;
}

export function tooLargeFinding(bytes: number): Finding {
  return { code: 'tooLarge', path: [], values: { limit: bytes / 1024 / 1024 } };
}

/** Also for callers that know the size of a file before they read it. */
export function tooLargeProblem(bytes: number): Problem {
  return new SourceText('').problemAt(tooLargeFinding(bytes));
}

function refusalOf(source: SourceText, { bytes }: TextLimits): Problem | undefined {
  const { text } = source;
  if (isPastBytes(text, bytes)) return tooLargeProblem(bytes);
  if (text.includes('\0')) return source.problemAt({ code: 'notText', path: [] });
  if (looksLikePioneers(text)) return source.problemAt({ code: 'pioneersNotScenario', path: [] });
  const start = text.trimStart();
  if (!/^[\p{L}<#%`]/u.test(start)) return undefined;
  return source.problemAt({ code: 'notJson', path: [], values: { found: excerpt(start.split(/[\r\n]/, 1)[0]) } });
}

/** A first pass that stops at the nesting limit, since the parser recurses. */
function findSyntaxProblems(source: SourceText, { nesting }: TextLimits): Problem[] {
  const problems: Problem[] = [];
  const open: Path[] = [];
  let faultyUntil = -1;
  let lost = false;

  const enter = (start: number, length: number, _line: number, _column: number, pathHere: () => Path): void => {
    if (open.push(pathHere()) <= nesting) return;
    const finding: Finding = { code: 'tooDeep', path: pathHere(), values: { limit: nesting } };
    problems.push(source.problemAt(finding, { start, end: start + length }));
    throw STOP;
  };
  const leave = (): void => void open.pop();
  // After any fault but a missing comma the parser guesses, so only the first such fault of a line is trusted.
  const onError = (error: SyntaxFault['error'], offset: number, length: number, line: number): void => {
    const fault = { error, offset, length, path: open.at(-1) ?? [] };
    if (line <= faultyUntil || (lost && !isTokenFault(fault))) return;
    const finding = wordSyntaxFault(fault, source.text);
    if (finding.code !== 'commaMissing') {
      lost = true;
      faultyUntil = finding.code === 'quoteUnclosed' ? line + 1 : line;
    }
    if (problems.push(source.problemAt(finding, { start: offset, end: offset + length })) >= MOST_PROBLEMS) throw STOP;
  };
  try {
    const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError };
    visit(source.text, visitor, OPTIONS);
  } catch (error) {
    if (error !== STOP) throw error;
  }
  return problems;
}

/** As with `JSON.parse`, the last of two equal keys counts, and `__proto__` is a key like any other. */
function toValue(node: Node, path: Path, onRepeat: (path: Path, first: Node, second: Node) => void): unknown {
  const { type, children = [] } = node;
  const inner = (child: Node, step: string | number): unknown =>
    child.children ? toValue(child, [...path, step], onRepeat) : child.value;
  if (type === 'array') return children.map(inner);
  if (type !== 'object') return node.value;
  const keys = new Map<string, Node>();
  return Object.fromEntries(
    children.map(({ children: [key, child] = [] }) => {
      const first = keys.get(key.value);
      if (first) onRepeat([...path, key.value], first, key);
      else keys.set(key.value, key);
      return [key.value, inner(child, key.value)];
    }),
  );
}

/** `prepare` may change what the nodes hold before the value is made of them. */
export function parseJson(text: string, limits: TextLimits = LIMITS, prepare?: (tree: Node) => void): ParsedJson {
  const source = new SourceText(text);
  const refusal = refusalOf(source, limits);
  if (refusal) return { source, problems: [refusal] };
  const problems = findSyntaxProblems(source, limits);
  if (problems.length >= MOST_PROBLEMS || problems.some(({ code }) => code !== 'commaMissing')) {
    return { source, problems };
  }
  const tree = parseTree(source.text, [], OPTIONS);
  if (!tree) return { source, problems: [source.problemAt({ code: 'emptyFile', path: [] })] };
  prepare?.(tree);
  const value = toValue(tree, [], (path, first, { offset, length, value: name }) => {
    if (problems.length >= MOST_PROBLEMS) return;
    const values = { name, line: source.positionOf(first.offset).line };
    problems.push(source.problemAt({ code: 'duplicateKey', path, values }, { start: offset, end: offset + length }));
  });
  return { source, tree, value, problems };
}
