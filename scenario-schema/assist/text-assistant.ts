/** The language service for the whole text of a scenario, which may be half typed. Offsets are in that text. */
import { findNodeAtOffset, getNodePath, getNodeValue, type Node, parseTree } from 'jsonc-parser';
import type { KnownNames } from '../check/known-names.ts';
import { LIMITS } from '../format/limits.ts';
import type { Scenario } from '../format/scenario.ts';
import { labelHexes, labelPlace } from '../geometry/labels.ts';
import { parsePlace } from '../geometry/places.ts';
import { keysAt, pathOf } from '../read/json-value.ts';
import { layoutOf, nodeAt } from '../read/locate.ts';
import { findRefusals } from '../read/refusals.ts';
import { salvage } from '../read/salvage.ts';
import { type Completion, completeAt, type Help, helpAt } from './complete.ts';
import type { Labels } from './entries.ts';
import { plainNamesAt } from './plain-names.ts';
import { type FieldScope, namesOf, scopeAt } from './scope-at.ts';
import { type Span, type Token, tokensOf } from './tokens.ts';

export interface PlaceInText {
  readonly place: string;
  readonly layout: number;
}

const isKey = (node: Node): boolean => node.parent?.type === 'property' && node.parent.children?.[0] === node;
const spanOf = ({ offset, length }: Node): Span => ({ start: offset, end: offset + length });
const placeIn = (node: Node | undefined): string | undefined =>
  node?.type === 'string' ? parsePlace(node.value)?.name : undefined;

function* stringsIn(node: Node | undefined, within?: Span): Iterable<Node> {
  if (!node || (within && (node.offset > within.end || node.offset + node.length < within.start))) return;
  if (node.type === 'string') yield node;
  for (const child of node.children ?? []) yield* stringsIn(child, within);
}

function looseTreeOf(text: string): Node | undefined {
  try {
    return text.length > LIMITS.bytes ? undefined : parseTree(text, [], { allowTrailingComma: true });
  } catch (error) {
    // The parser recurses, and endless brackets overflow the stack.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export class TextAssistant {
  private readonly tree: Node | undefined;
  private readonly file: unknown;
  private readonly known: KnownNames | undefined;

  constructor(private readonly text: string) {
    this.tree = looseTreeOf(text);
    this.file = this.tree && getNodeValue(this.tree);
    const sound = findRefusals(this.file).length === 0 ? salvage(this.file) : undefined;
    this.known = sound && namesOf(sound.scenario);
  }

  /** `inView` is the layout whose places are meant where the text does not say. */
  completeAt(offset: number, inView: number): Completion | undefined {
    const node = this.stringAt(offset);
    if (!node || !this.known) return undefined;
    const field = this.fieldOf(node);
    const offsets = this.offsetsIn(node);
    const index = offsets.findLastIndex((each) => each <= offset);
    if (index < 0 || offset > offsets[offsets.length - 1]) return undefined;
    if (field?.expected) {
      const found = completeAt(field, node.value, index, this.labelsFor(node, inView));
      return { ...found, start: offsets[found.start], end: offsets[found.end] };
    }
    const at = { path: getNodePath(node), inKey: isKey(node), nameOf: field?.nameOf };
    const entries = plainNamesAt(this.file, this.known, at);
    return { start: offsets[0], end: offsets[offsets.length - 1], typed: node.value.slice(0, index), entries };
  }

  helpAt(offset: number, inView: number): Help | undefined {
    const node = this.stringAt(offset);
    if (!node) return undefined;
    const named = parsePlace(node.value);
    if (named) {
      const place = labelPlace(named.name, this.labelsFor(node, inView));
      return (
        place && { ...spanOf(node), entry: { kind: 'name', name: named.name, type: named.kind, insert: '', place } }
      );
    }
    const field = this.fieldOf(node);
    const offsets = this.offsetsIn(node);
    const index = offsets.findLastIndex((each) => each <= offset);
    const help = field?.expected && helpAt(field, node.value, index, this.labelsFor(node, inView));
    return help && { ...help, start: offsets[help.start], end: offsets[help.end] };
  }

  /** The pieces of the expressions that reach into a span. */
  tokensIn(span: Span): Token[] {
    return [...stringsIn(this.tree, span)].flatMap((node) => {
      if (node.value.length > LIMITS.expressionLength || !this.fieldOf(node)?.expected) return [];
      const offsets = this.offsetsIn(node);
      return tokensOf(node.value).map((token) => ({ ...token, start: offsets[token.start], end: offsets[token.end] }));
    });
  }

  /** The place that is named at an offset, or whose entry holds the offset. */
  placeAt(offset: number, inView: number): PlaceInText | undefined {
    // The comma after an entry is where a click at the end of its line lands.
    const at = this.text[offset - 1] === ',' && /[\r\n]/.test(this.text[offset]) ? offset - 1 : offset;
    for (let node = this.tree && findNodeAtOffset(this.tree, at, true); node; node = node.parent) {
      const named = node.type === 'property' ? node.children?.[0] : node;
      const place = placeIn(named);
      if (named && place) return { place, layout: layoutOf(this.file, getNodePath(named)) ?? inView };
    }
    return undefined;
  }

  /** The entry of each place that a layout names: a hex's own, before any other mention of it. */
  entriesOf(layout: number): Map<string, Span> {
    const spans = new Map<string, Span>();
    for (const path of [
      ['layouts', layout, 'hexes'],
      ['layouts', layout],
    ]) {
      const found = this.tree && nodeAt(this.tree, path);
      for (const node of stringsIn(found?.exact ? found.node : undefined)) {
        const place = placeIn(node);
        if (place && !spans.has(place)) spans.set(place, spanOf((isKey(node) && node.parent) || node));
      }
    }
    return spans;
  }

  /** Where the value at a JSON Pointer begins, or else the nearest above it that the text has. */
  offsetOf(pointer: string): number {
    const found = this.tree && nodeAt(this.tree, pathOf(pointer, this.file));
    return (found?.key ?? found?.node)?.offset ?? 0;
  }

  private stringAt(offset: number): Node | undefined {
    const node = this.tree && findNodeAtOffset(this.tree, offset, true);
    return node?.type === 'string' ? node : undefined;
  }

  private fieldOf(node: Node): FieldScope | undefined {
    const path = getNodePath(node);
    if (!this.known || isKey(node) || path[0] === 'layouts') return undefined;
    return scopeAt(this.file as Scenario, path, this.known);
  }

  /** Where each character of a string's value is, and its end. An escape takes two characters or six. */
  private offsetsIn({ offset, length, value }: Node): number[] {
    const written = this.text.slice(offset + 1, offset + length).matchAll(/\\u[\da-f]{4}|\\.|./gis);
    const starts = Array.from(written, ({ index }) => offset + 1 + index);
    return [...starts, offset + length].slice(0, value.length + 1);
  }

  private labelsFor(node: Node, inView: number): Labels {
    const layout = layoutOf(this.file, getNodePath(node)) ?? inView;
    const places = keysAt(this.file, ['layouts', layout, 'hexes']).map(parsePlace);
    return labelHexes(new Set(places.flatMap((place) => (place?.kind === 'hex' ? place.name : []))));
  }
}
