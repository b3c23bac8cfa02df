/** Parses a scenario or an overlay as people write them. */
import { getNodePath, type Node } from 'jsonc-parser';
import { LIMITS } from '../format/limits.ts';
import { Overlay } from '../format/overlay.ts';
import { Scenario } from '../format/scenario.ts';
import type { Problem } from '../problems/finding.ts';
import { type ParsedJson, parseJson } from './parse-json.ts';
import { type Respelling, respell } from './respell.ts';
import { membersOf } from './shapes-for.ts';

/** The editor mends them all at once, so a few will do. */
const MOST_REMARKS = 10;

export interface ParsedFile extends ParsedJson {
  /** In the order of the text. */
  readonly respellings: readonly Respelling[];
}

/** Gives the nodes of a scenario, of an overlay or of a list of overlays their standard spellings. */
export function respellFile(tree: Node): Respelling[] {
  if (tree.type === 'array') return respell(tree, { items: Overlay }, false);
  const members = membersOf(tree);
  const isScenario = ['format', 'layouts', 'overlays'].some((key) => members.has(key));
  return respell(tree, isScenario ? Scenario : Overlay, isScenario);
}

export function parseAuthored(text: string): ParsedFile {
  let respellings: Respelling[] = [];
  const parsed = parseJson(text, LIMITS, (tree) => {
    respellings = respellFile(tree);
  });
  return { ...parsed, respellings };
}

/** A warning for each word that was read as another, where it first stands. */
export function spellingRemarks({ source, respellings }: ParsedFile): Problem[] {
  const firsts = new Map<string, Respelling>();
  for (const each of respellings) {
    // One quoted number speaks for all.
    const word = typeof each.node.value === 'number' ? '' : each.written;
    if (firsts.size < MOST_REMARKS && !firsts.has(word)) firsts.set(word, each);
  }
  return Array.from(firsts.values(), ({ node, written }) => {
    const values = { found: JSON.stringify(written), meant: JSON.stringify(node.value) };
    const range = { start: node.offset, end: node.offset + node.length };
    return source.problemAt({ code: 'respelled', severity: 'warning', path: getNodePath(node), values }, range);
  });
}

/** The text with those words replaced, and all else as it was. */
export function inStandardSpelling(text: string): string {
  const { source, respellings } = parseAuthored(text);
  let end = 0;
  const parts = respellings.map(({ node }) => {
    const before = source.text.slice(end, node.offset);
    end = node.offset + node.length;
    return before + JSON.stringify(node.value);
  });
  return parts.join('') + source.text.slice(end);
}
