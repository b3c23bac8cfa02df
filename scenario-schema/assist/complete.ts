/** Completion and help inside one expression. */
import { LIMITS } from '../format/limits.ts';
import { parsePlace } from '../geometry/places.ts';
import { itemType } from '../language/types.ts';
import { arrowListAt, type Entry, type Labels, quotedEntries, wordEntries } from './entries.ts';
import type { FieldScope } from './scope-at.ts';
import { siteAfter } from './site.ts';
import { type Span, tokensOf } from './tokens.ts';

/** The span is what an entry replaces. */
export interface Completion extends Span {
  /** The part of the word that stands before the caret, without its quote. */
  readonly typed: string;
  /** All that can stand there, whatever has been typed. */
  readonly entries: readonly Entry[];
}

export interface Help extends Span {
  readonly entry: Entry;
}

const NO_LABELS: Labels = new Map();

export function completeAt(field: FieldScope, source: string, offset: number, labels: Labels = NO_LABELS): Completion {
  const nothing = { start: offset, end: offset, typed: '', entries: [] };
  if (source.length > LIMITS.expressionLength) return nothing;
  const last = tokensOf(source.slice(0, offset)).at(-1);
  const token = last?.end === offset && last.kind !== 'symbol' ? last : undefined;
  const quoted = token?.kind === 'quoted';
  if (token?.kind === 'number' || (quoted && /^(.).*\1$/s.test(token.text))) return nothing;

  const start = token?.start ?? offset;
  const [rest = ''] = (quoted ? /^[\w,-]*['"]|^[\w-]*/ : /^\w*/).exec(source.slice(offset)) ?? [];
  const end = offset + rest.length;
  const site = siteAfter(field, source.slice(0, start), quoted);
  const entries = !site ? [] : quoted ? quotedEntries(site, labels) : wordEntries(site);
  const hasBrackets = source[end] === '(';
  return {
    start,
    end,
    typed: source.slice(start + Number(quoted), offset),
    entries: entries.map((entry) => (hasBrackets && entry.after ? { ...entry, insert: entry.name, after: '' } : entry)),
  };
}

/** Those whose name begins with what was typed, then those that hold it anywhere in their name or their title. */
export function matchingEntries({ typed, entries }: Completion, titleOf: (entry: Entry) => string): Entry[] {
  const wanted = typed.toLowerCase();
  const rankOf = (entry: Entry): number => {
    const name = entry.name.toLowerCase();
    if (entry.name === typed) return 3;
    return name.startsWith(wanted) ? 2 : Number(`${name} ${titleOf(entry).toLowerCase()}`.includes(wanted));
  };
  return entries
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank)
    .map(({ entry }) => entry);
}

/** What the word or the quoted name at an offset means. */
export function helpAt(
  field: FieldScope,
  source: string,
  offset: number,
  labels: Labels = NO_LABELS,
): Help | undefined {
  if (source.length > LIMITS.expressionLength) return undefined;
  const tokens = tokensOf(source);
  const index = tokens.findIndex(({ kind, start, end }) => kind !== 'symbol' && start <= offset && offset <= end);
  if (index < 0) return undefined;
  const { kind, text, start, end } = tokens[index];
  const site = siteAfter(field, source.slice(0, start), kind === 'quoted');
  if (!site) return undefined;
  const list = arrowListAt(site);
  if (list) return { start, end, entry: { kind: 'variable', name: text, type: itemType(list.type), insert: text } };
  const name = kind === 'quoted' ? (parsePlace(text.slice(1, -1))?.name ?? text.slice(1, -1)) : text;
  const named = (kind === 'quoted' ? quotedEntries(site, labels) : wordEntries(site)).filter(
    (each) => each.name === name && (each.kind === 'name') === (kind === 'quoted'),
  );
  const isCalled = tokens[index + 1]?.text === '(';
  const entry = named.find((each) => (each.kind === 'function') === isCalled) ?? named[0];
  return entry && { start, end, entry };
}
