/** Finds where in the text, and where on the board, each finding belongs. */
import type { Node } from 'jsonc-parser';
import type { Scenario } from '../format/scenario.ts';
import { labelHexes, labelPlace } from '../geometry/labels.ts';
import { parsePlace } from '../geometry/places.ts';
import type { Finding, Path, Problem } from '../problems/finding.ts';
import { capFindings } from './flood.ts';
import { itemsAt, keysAt, valueAt } from './json-value.ts';
import { parseAuthored } from './parse-authored.ts';
import type { ParsedJson } from './parse-json.ts';
import type { Range } from './source-text.ts';

/** The node at a path, or the nearest one above it that the text has. */
export function nodeAt(tree: Node, path: Path): { node: Node; key?: Node; exact: boolean } {
  let found: { node: Node; key?: Node } = { node: tree };
  for (const step of path) {
    const { type, children = [] } = found.node;
    const [key, node] =
      type === 'object'
        ? (children.findLast((property) => property.children?.[0].value === String(step))?.children ?? [])
        : [undefined, children[Number(step)]];
    if (!node) return { ...found, exact: false };
    found = { node, key };
  }
  return { ...found, exact: true };
}

/** Where a character of a string's value is in the text, in which an escape takes two characters or six. */
function offsetInString(text: string, node: Node, index: number): number {
  const closingQuote = node.offset + node.length - 1;
  let offset = node.offset + 1;
  for (let passed = 0; passed < index && offset < closingQuote; passed++) {
    offset += text[offset] !== '\\' ? 1 : text[offset + 1] === 'u' ? 6 : 2;
  }
  return offset;
}

function rangeOf(text: string, tree: Node, { path, inKey, span }: Finding): Range {
  const { node, key, exact } = nodeAt(tree, path);
  if (span && exact && node.type === 'string' && span.end > span.start) {
    return { start: offsetInString(text, node, span.start), end: offsetInString(text, node, span.end) };
  }
  // Marking a whole list or table would bury the problems inside it.
  const marked = key && (inKey || node.children) ? key : node;
  return { start: marked.offset, end: marked.offset + (marked.children ? 1 : marked.length) };
}

/** The layout that a path is in, or that its example is played on. */
export function layoutOf(scenario: unknown, [section, index]: Path): number | undefined {
  if (section === 'layouts' && typeof index === 'number') return index;
  const seated = itemsAt(scenario, ['layouts']).map((layout) => itemsAt(layout, ['players']));
  if (section !== 'examples') return seated.length === 1 ? 0 : undefined;
  const most = seated.flat().reduce<number>((a, b) => (typeof b === 'number' && b > a ? b : a), 0);
  const players = valueAt(scenario, [section, index, 'players']) ?? most;
  const found = seated.findIndex((counts) => counts.includes(players));
  return found < 0 ? undefined : found;
}

function boardPlaceFinder(scenario: unknown): (finding: Finding) => Pick<Problem, 'place' | 'layout' | 'label'> {
  const labelsByLayout = new Map<number, Map<string, string>>();
  const labelsOf = (layout: number): Map<string, string> => {
    const hexes = (): string[] =>
      keysAt(scenario, ['layouts', layout, 'hexes']).flatMap((key) => {
        const place = parsePlace(key);
        return place?.kind === 'hex' ? place.name : [];
      });
    const labels = labelsByLayout.get(layout) ?? labelHexes(new Set(hexes()));
    labelsByLayout.set(layout, labels);
    return labels;
  };
  return (finding) => {
    const place = [finding.place, ...finding.path, valueAt(scenario, finding.path)]
      .map((name) => (typeof name === 'string' ? parsePlace(name)?.name : undefined))
      .find((name) => name !== undefined);
    if (place === undefined) return {};
    const layout = layoutOf(scenario, finding.path);
    if (layout === undefined) return { place };
    const label = labelPlace(place, labelsOf(layout));
    return label ? { place, layout, label } : { place, layout };
  };
}

/** In the order of the text, with the note of a flood last. */
export function sortProblems(problems: readonly Problem[]): Problem[] {
  const isLast = ({ code }: Problem): number => Number(code === 'moreProblems');
  return problems.toSorted((a, b) => isLast(a) - isLast(b) || a.line - b.line || a.column - b.column);
}

export function locateInParsed(parsed: ParsedJson, findings: readonly Finding[], scenario?: Scenario): Problem[] {
  const { source, tree, value } = parsed;
  const boardPlaceOf = boardPlaceFinder(scenario ?? value);
  return capFindings(findings).map((finding) => ({
    ...source.problemAt(finding, tree && rangeOf(source.text, tree, finding)),
    ...boardPlaceOf(finding),
  }));
}

/** Words findings and gives each its line, column and board place. */
export function locateFindings(text: string, findings: readonly Finding[], scenario?: Scenario): Problem[] {
  return findings.length === 0 ? [] : sortProblems(locateInParsed(parseAuthored(text), findings, scenario));
}
