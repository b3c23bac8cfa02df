/** Brings the copies of library overlays in a scenario's text up to date, and leaves the rest of the text as it is. */
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, type Edit, findNodeAtLocation, getNodeValue, type Node, parseTree } from 'jsonc-parser';
import { embeddable } from '../../../scenario-schema/format/library.ts';

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

/** A node's text as it would be written on a line with another indentation. */
function reindented(text: string, { offset, length }: Node, indent: string): string {
  const written = text.slice(offset, offset + length).replaceAll('\r\n', '\n');
  return written.replaceAll(`\n${indentAt(text, offset)}`, `\n${indent}`);
}

function keyOf(node: Node): string | undefined {
  return node.type === 'property' ? node.children?.[0].value : undefined;
}

interface Texts {
  readonly copy: string;
  readonly original: string;
}

/** Goes as deep as both have the same keys, and takes the original's text for what differs there. */
function editsFor(texts: Texts, copy: Node, original: Node, kept: Node[] | undefined = original.children): Edit[] {
  const { children } = copy;
  if (!children && !kept && isDeepStrictEqual(copy.value, original.value)) return [];
  if (children && kept && copy.type === original.type && children.length === kept.length) {
    const pairs = children.map((child, index) =>
      keyOf(child) ? kept.find((each) => keyOf(each) === keyOf(child)) : kept[index],
    );
    if (pairs.every((pair) => pair !== undefined)) {
      return children.flatMap((child, index) => editsFor(texts, child, pairs[index]));
    }
  }
  const indent = indentAt(texts.copy, copy.offset);
  const lines = kept?.map((member) => `${indent}  ${reindented(texts.original, member, `${indent}  `)}`);
  const content =
    kept === original.children ? reindented(texts.original, original, indent) : `{\n${lines?.join(',\n')}\n${indent}}`;
  return [
    {
      offset: copy.offset,
      length: copy.length,
      content: texts.copy.includes('\r\n') ? content.replaceAll('\n', '\r\n') : content,
    },
  ];
}

/** `library` holds the text of each overlay's file, by id. */
export function withLibraryEmbedded(text: string, library: ReadonlyMap<string, string>): string {
  const root = parseTree(text);
  const copies = (root && findNodeAtLocation(root, ['overlays'])?.children) ?? [];
  const edits = copies.flatMap((copy) => {
    const original = library.get(findNodeAtLocation(copy, ['id'])?.value);
    const tree = original && parseTree(original);
    if (!tree) return [];
    const embedded = embeddable(getNodeValue(tree));
    const kept = tree.children?.filter((property) => Object.hasOwn(embedded, keyOf(property) ?? ''));
    return editsFor({ copy: text, original }, copy, tree, kept);
  });
  return applyEdits(text, edits);
}
