/** The inside of one object or list as text, cut so that entries can come and go while the rest stays as typed. */
import type { Node } from 'jsonc-parser';

export interface Entry {
  /** Space and comments before it, from the end of the previous line. */
  before: string;
  text: string;
  beforeComma: string;
  /** What follows on its line, when nothing but comments does. */
  after: string;
}

export interface Entries {
  readonly head: string;
  readonly items: Entry[];
  tail: string;
  readonly trailingComma: boolean;
}

const COMMENT_OR_MARK = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\/|,|\r\n?|\n/g;

function markIn(gap: string, isWanted: (mark: string) => boolean): number | undefined {
  for (const match of gap.matchAll(COMMENT_OR_MARK)) if (isWanted(match[0])) return match.index;
  return undefined;
}

function startsLine(space: string): boolean {
  return space[0] === '\n' || space[0] === '\r';
}

function cutAtLineEnd(gap: string): [string, string] {
  const end = markIn(gap, startsLine) ?? 0;
  return [gap.slice(0, end), gap.slice(end)];
}

export function readEntries(source: string, container: Node): Entries {
  const children = container.children ?? [];
  const startOf = (index: number): number => children[index]?.offset ?? container.offset + container.length - 1;
  const [head, first] = cutAtLineEnd(source.slice(container.offset + 1, startOf(0)));
  let before = first;
  let trailingComma = false;
  const items = children.map(({ offset, length }, index): Entry => {
    const gap = source.slice(offset + length, startOf(index + 1));
    const comma = markIn(gap, (mark) => mark === ',');
    const [after, next] = cutAtLineEnd(gap.slice((comma ?? -1) + 1));
    const entry = { before, text: source.slice(offset, offset + length), beforeComma: gap.slice(0, comma ?? 0), after };
    before = next;
    trailingComma = comma !== undefined;
    return entry;
  });
  return { head, items, tail: before, trailingComma };
}

export function writeEntries({ head, items, tail, trailingComma }: Entries): string {
  const body = items.map(({ before, text, beforeComma, after }, index) => {
    const comma = trailingComma || index < items.length - 1 ? ',' : '';
    return before + text + beforeComma + comma + after;
  });
  const inside = head + body.join('') + tail;
  return inside.trim() === '' ? '' : inside;
}

/** The indentation of an entry that has a line to itself. */
export function indentOf({ before }: Pick<Entry, 'before'>): string | undefined {
  if (!startsLine(before)) return undefined;
  const line = before.slice(Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1);
  return line.slice(0, line.length - line.trimStart().length);
}

/** Comments around the entry stay behind. `lineStart` begins a new line in this container. */
export function removeEntry(entries: Entries, index: number, lineStart: string): void {
  const [{ before, beforeComma, after }] = entries.items.splice(index, 1);
  const next = entries.items.at(index);
  const comments = (beforeComma + after).trim() ? before + (beforeComma + after).trim() : before.trimEnd();
  let space = next?.before ?? entries.tail;
  if (!startsLine(space)) {
    if (comments) space = lineStart + space.trimStart();
    else if (next || startsLine(before)) space = before + space.trimStart();
  }
  if (next) next.before = comments + space;
  else entries.tail = comments + space;
}

/** The new entry sits as its neighbors do: on their line, or on one of its own. */
export function insertEntry(
  entries: Entries,
  index: number,
  print: (indent: string | undefined) => string,
  { newline, indent }: { newline: string; indent: string },
): void {
  const { items } = entries;
  const next = items.at(index);
  const neighbor = next ?? items[index - 1];
  const mustBreak = !neighbor || (!next && neighbor.after.trim() !== '');
  const ownIndent = (neighbor && indentOf(neighbor)) ?? (mustBreak ? indent : undefined);
  let before = ownIndent === undefined ? ' ' : newline + ownIndent;
  if (index === 0 && next?.before === '') [before, next.before] = ['', ' '];
  items.splice(index, 0, { before, text: print(ownIndent), beforeComma: '', after: '' });
}

/** `origins` gives the old position of each entry. Where each has its own lines, the comments on those go with it. */
export function reordered(entries: Entries, origins: readonly number[]): Entries {
  const { items, tail } = entries;
  const onOwnLines = startsLine(tail) && items.every(({ before }) => startsLine(before));
  const moved = origins.map((from, to) => (onOwnLines ? items[from] : { ...items[to], text: items[from].text }));
  return { ...entries, items: moved };
}
