/** Writes a new value the way the bundled files are written. */

const LINE_WIDTH = 120;

/** Tables that grow by an entry at a time get a line for each, however short they start. */
const ONE_PER_LINE = new Set(['hexes', 'regions', 'harbors', 'tokens', 'options', 'settings', 'overlays', 'layouts']);

export interface PrintStyle {
  readonly newline: string;
  /** One level of indentation. */
  readonly step: string;
}

export interface PrintPlace {
  /** That of the line on which the value starts; `undefined` inside a one-line object or list. */
  readonly indent: string | undefined;
  readonly key?: string;
}

export function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** The keys and values of an object, without those left undefined; a list's items have no key. */
export function membersOf(value: object): [string | undefined, unknown][] {
  if (Array.isArray(value)) return value.map((item) => [undefined, item]);
  return Object.entries(value).filter(([, member]) => member !== undefined);
}

export function printMember(value: unknown, place: PrintPlace, style: PrintStyle): string {
  const name = place.key === undefined ? '' : `${JSON.stringify(place.key)}: `;
  return name + printValue(value, place, style);
}

export function printValue(value: unknown, { indent, key }: PrintPlace, style: PrintStyle): string {
  if (!isContainer(value)) return JSON.stringify(value);
  const members = membersOf(value);
  const [open, close, pad] = Array.isArray(value) ? ['[', ']', ''] : ['{', '}', ' '];
  if (members.length === 0) return open + close;
  const printAll = (inner: string | undefined): string[] =>
    members.map(([name, member]) => printMember(member, { indent: inner, key: name }, style));
  const line = open + pad + printAll(undefined).join(', ') + pad + close;
  if (indent === undefined) return line;
  const fits = indent.length + (key === undefined ? 0 : key.length + 4) + line.length < LINE_WIDTH;
  if (fits && !ONE_PER_LINE.has(key ?? '')) return line;
  const lineStart = style.newline + indent + style.step;
  return open + lineStart + printAll(indent + style.step).join(`,${lineStart}`) + style.newline + indent + close;
}

/** A value as a whole file, written the way the bundled ones are. */
export function fileText(value: unknown): string {
  return `${printValue(value, { indent: '' }, { newline: '\n', step: '  ' })}\n`;
}
