/**
 * Edits JSON text through its value. `modify` of jsonc-parser would not do: it reformats the lines that it touches,
 * drops comments beside a removed key, and parses the text anew for each change.
 */
import { getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { respellFile } from '../../../scenario-schema/read/parse-authored.ts';
import {
  isContainer,
  membersOf,
  type PrintPlace,
  type PrintStyle,
  printMember,
  printValue,
} from '../../../scenario-schema/write/json-print.ts';
import { indentOf, insertEntry, readEntries, removeEntry, reordered, writeEntries } from './json-entries.ts';

interface Source extends PrintStyle {
  readonly text: string;
}

/** What becomes of each entry, in order. No node: a new entry. No value: it goes. */
interface Step {
  readonly node?: Node;
  readonly key?: string;
  readonly value?: unknown;
}

function keyOf(property: Node): string {
  return property.children?.[0].value;
}

function valueIn(entry: Node): Node {
  return entry.type === 'property' ? (entry.children?.[1] ?? entry) : entry;
}

function memberOf(object: object, key: string): unknown {
  return Object.hasOwn(object, key) ? (object as Record<string, unknown>)[key] : undefined;
}

function isSameContainer(node: Node, value: unknown): value is object {
  return isContainer(value) && node.type === (Array.isArray(value) ? 'array' : 'object');
}

function holds(node: Node, value: unknown): boolean {
  if (!node.children) return node.value === value;
  if (!isSameContainer(node, value) || node.children.length !== membersOf(value).length) return false;
  return node.children.every((child, index) =>
    holds(valueIn(child), Array.isArray(value) ? value[index] : memberOf(value, keyOf(child))),
  );
}

/** Keys in the text keep their order. A new key follows the one that it follows in the value. */
function objectSteps(properties: readonly Node[], value: object): Step[] {
  const written = new Set(properties.map(keyOf));
  const added = new Map<string | undefined, Step[]>();
  let anchor: string | undefined;
  for (const [key, member] of membersOf(value)) {
    if (key !== undefined && written.has(key)) anchor = key;
    else if (added.has(anchor)) added.get(anchor)?.push({ key, value: member });
    else added.set(anchor, [{ key, value: member }]);
  }
  const follow = (key: string | undefined): Step[] => {
    const steps = added.get(key) ?? [];
    added.delete(key);
    return steps;
  };
  return [
    ...follow(undefined),
    ...properties.flatMap((node) => [
      { node, key: keyOf(node), value: memberOf(value, keyOf(node)) },
      ...follow(keyOf(node)),
    ]),
  ];
}

/** How much of a node's text could stay if it were given this value. */
function likeness(node: Node, value: unknown): number {
  if (holds(node, value)) return node.length;
  if (node.type !== 'object' || !isSameContainer(node, value)) return 0;
  return (node.children ?? []).reduce((sum, child) => sum + likeness(valueIn(child), memberOf(value, keyOf(child))), 0);
}

/** Whether an item is a node after a change, and not one of the `surplus` that go or, below 0, that come. */
function isPair(nodes: readonly Node[], items: readonly unknown[], from: number, to: number, surplus: number): boolean {
  if (from >= nodes.length || to >= items.length) return false;
  if (holds(nodes[from], items[to])) return true;
  const own = likeness(nodes[from], items[to]);
  if (own === 0) return false;
  return surplus > 0
    ? nodes.slice(from + 1, from + 1 + surplus).every((node) => likeness(node, items[to]) <= own)
    : items.slice(to + 1, to + 1 - surplus).every((item) => likeness(nodes[from], item) <= own);
}

/** A list that gained or lost items keeps the text of the others, also of those that changed meanwhile. */
function listSteps(nodes: readonly Node[], items: readonly unknown[]): Step[] {
  const steps: Step[] = [];
  for (let from = 0, to = 0; from < nodes.length || to < items.length; ) {
    const surplus = nodes.length - from - (items.length - to);
    const paired = surplus === 0 || isPair(nodes, items, from, to, surplus);
    if (paired) steps.push({ node: nodes[from++], value: items[to++] });
    else steps.push(surplus > 0 ? { node: nodes[from++] } : { value: items[to++] });
  }
  return steps;
}

/** For a list that has the same items in another order: the position that each comes from. */
function reordering(nodes: readonly Node[], items: readonly unknown[]): number[] | undefined {
  if (nodes.length !== items.length || !items.every(isContainer)) return undefined;
  const free = new Set([...nodes.keys()].filter((index) => !holds(nodes[index], items[index])));
  const origins: number[] = [];
  for (const [index, item] of items.entries()) {
    const from = holds(nodes[index], item) ? index : [...free].find((other) => holds(nodes[other], item));
    if (from === undefined) return undefined;
    free.delete(from);
    origins.push(from);
  }
  return origins;
}

function rewrite(source: Source, node: Node, value: unknown, place: PrintPlace): string {
  const written = source.text.slice(node.offset, node.offset + node.length);
  if (holds(node, value)) return written;
  if (!isSameContainer(node, value) || written.slice(1, -1).trim() === '') return printValue(value, place, source);
  const entries = readEntries(source.text, node);
  const children = node.children ?? [];
  const origins = Array.isArray(value) && reordering(children, value);
  if (origins) return `[${writeEntries(reordered(entries, origins))}]`;
  const indents = new Map(children.map((child, index) => [child, indentOf(entries.items[index])]));
  const line = { newline: source.newline, indent: (place.indent ?? '') + source.step };
  const steps = Array.isArray(value) ? listSteps(children, value) : objectSteps(children, value);
  let index = 0;
  const gone: number[] = [];
  for (const { node: child, key, value: member } of steps) {
    if (!child) insertEntry(entries, index, (indent) => printMember(member, { indent, key }, source), line);
    else if (member === undefined) gone.unshift(index);
    else {
      const name = source.text.slice(child.offset, valueIn(child).offset);
      entries.items[index].text = name + rewrite(source, valueIn(child), member, { indent: indents.get(child), key });
    }
    index += 1;
  }
  // Removing last lets new entries take their style from those that they replace.
  for (const position of gone) removeEntry(entries, position, line.newline + line.indent);
  return written[0] + writeEntries(entries) + written.at(-1);
}

/**
 * Lets `change` alter the parsed value in place, and gives the text with just those parts rewritten.
 * It sees the standard spellings, and what it leaves alone keeps the author's.
 * A key set to `undefined` is removed. Text that is not JSON comes back as it is.
 */
export function editJson<T>(text: string, change: (value: T) => void): string {
  const errors: ParseError[] = [];
  // The parser does not know a byte order mark. A space keeps the offsets.
  const root = parseTree(text.replace(/^\ufeff/, ' '), errors, { allowTrailingComma: true });
  if (!root || errors.length > 0) return text;
  respellFile(root);
  const value = getNodeValue(root);
  change(value);
  const source = { text, newline: text.includes('\r\n') ? '\r\n' : '\n', step: /\n([ \t]+)"/.exec(text)?.[1] ?? '  ' };
  const body = rewrite(source, root, value, { indent: '' });
  return text.slice(0, root.offset) + body + text.slice(root.offset + root.length);
}
