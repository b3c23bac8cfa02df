/** Builders for the parts of a document. What does not apply is passed as `false`, and left out. */
import type { Block, Cell, Foreign, Passage, Section } from './document.ts';

export type Maybe<T> = T | false | undefined;

export function present<T>(items: readonly Maybe<T>[]): T[] {
  return items.filter((item): item is T => item !== false && item !== undefined);
}

function asPassage(item: Passage | string): Passage {
  return typeof item === 'string' ? { text: item } : item;
}

export function paragraph(item: Passage | string): Block {
  return { kind: 'paragraph', ...asPassage(item) };
}

/** An author's text, in which a blank line starts a new paragraph. */
export function paragraphs(text: string, foreign: Foreign = {}): Block[] {
  const parts = text.split(/\r?\n[ \t]*\r?\n/).map((part) => part.trim());
  return parts.filter((part) => part !== '').map((part) => paragraph({ text: part, ...foreign }));
}

function list(ordered: boolean, items: readonly Maybe<Passage | string>[]): Maybe<Block> {
  const kept = present(items).map(asPassage);
  return kept.length > 0 && { kind: 'list', ordered, items: kept };
}

export function bullets(items: readonly Maybe<Passage | string>[]): Maybe<Block> {
  return list(false, items);
}

export function steps(items: readonly Maybe<Passage | string>[]): Maybe<Block> {
  return list(true, items);
}

export function folded(label: string, items: readonly Passage[]): Maybe<Block> {
  return items.length > 0 && { kind: 'list', ordered: false, items, folded: label };
}

export function table(head: readonly Maybe<string>[], rows: readonly Maybe<Maybe<Cell | string>[]>[]): Maybe<Block> {
  const kept = present(rows).map((row) =>
    present(row).map((cell) => (typeof cell === 'string' ? { text: cell } : cell)),
  );
  return kept.length > 0 && { kind: 'table', head: present(head), rows: kept };
}

export function tally(title: string, items: readonly (Cell & { count: number })[]): Maybe<Block> {
  const kept = items.filter(({ count }) => count > 0);
  return kept.length > 0 && { kind: 'tally', title, items: kept };
}

/** A section with nothing in it is left out. */
export function section(
  anchor: string,
  heading: string | Pick<Section, 'title' | 'lang' | 'marks'>,
  blocks: readonly Maybe<Block>[],
  sections: readonly Maybe<Section>[] = [],
): Maybe<Section> {
  const titled = typeof heading === 'string' ? { title: heading } : heading;
  const made = { anchor, ...titled, blocks: present(blocks), sections: present(sections) };
  return made.blocks.length + made.sections.length > 0 && made;
}
