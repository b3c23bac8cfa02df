/** A drawing as plain data: the part of SVG that boards need, for React and the SVG export alike. */

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export interface Shape {
  readonly tag: 'g' | 'path' | 'circle' | 'rect' | 'text' | 'use' | 'pattern';
  /** In camel case. An `id` and references to it are local to the scene: see `scopedAttributes`. */
  readonly attributes: Attributes;
  readonly children?: readonly Shape[];
  readonly text?: string;
  /** Tells it from its siblings while the board changes. */
  readonly key?: string;
}

/** Where a copy of some path data goes, and at what scale. */
export type Spot = readonly [x: number, y: number, scale?: number];

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

export function group(children: readonly (Shape | false | undefined)[], attributes: Attributes = {}): Shape {
  return { tag: 'g', attributes, children: children.filter((child): child is Shape => Boolean(child)) };
}

export function filled(d: string, fill: string, attributes: Attributes = {}): Shape {
  return { tag: 'path', attributes: { d, fill, ...attributes } };
}

export function line(d: string, stroke: string, strokeWidth: number, attributes: Attributes = {}): Shape {
  return filled(d, 'none', { stroke, strokeWidth, ...attributes });
}

export function outlined(d: string, fill: string, stroke: string, strokeWidth: number): Shape {
  return filled(d, fill, { stroke, strokeWidth });
}

export function disc(cx: number, cy: number, r: number, fill: string, attributes: Attributes = {}): Shape {
  return { tag: 'circle', attributes: { cx, cy, r, fill, ...attributes } };
}

export function transformOf(x: number, y: number, scale = 1, turn = 0): string {
  const turning = turn === 0 ? '' : ` rotate(${round(turn)})`;
  return `translate(${round(x)} ${round(y)})${turning}${scale === 1 ? '' : ` scale(${scale})`}`;
}

export function moved(shape: Shape, x: number, y: number, scale = 1, turn = 0): Shape {
  return group([shape], { transform: transformOf(x, y, scale, turn) });
}

/** Copies of relative path data without arcs, as one path: far cheaper to draw than a shape for each. */
export function repeated(relative: string, spots: readonly Spot[]): string {
  const scaled = (scale: number): string =>
    relative
      .replace(/-?\d*\.?\d+/g, (number) => ` ${round(Number(number) * scale)}`)
      .replace(/([a-z]) +| +(-)/g, '$1$2');
  return spots.map(([x, y, scale = 1]) => `M${round(x)} ${round(y)}${scaled(scale)}`).join('');
}

/** Puts a prefix on ids and references to them, so that several scenes can share a page. */
export function scopedAttributes({ attributes }: Shape, prefix: string): Attributes {
  const { id, href, fill } = attributes;
  if (id !== undefined) return { ...attributes, id: `${prefix}${id}` };
  if (typeof href === 'string') return { ...attributes, href: href.replace('#', `#${prefix}`) };
  if (typeof fill === 'string' && fill.startsWith('url(#'))
    return { ...attributes, fill: fill.replace('#', `#${prefix}`) };
  return attributes;
}

export function sameShape(a: Shape, b: Shape): boolean {
  if (a === b) return true;
  const names = Object.keys(a.attributes);
  const [ours, theirs] = [a.children ?? [], b.children ?? []];
  return (
    a.tag === b.tag &&
    a.text === b.text &&
    names.length === Object.keys(b.attributes).length &&
    names.every((name) => a.attributes[name] === b.attributes[name]) &&
    ours.length === theirs.length &&
    ours.every((child, index) => sameShape(child, theirs[index]))
  );
}

/** What every drawing expects to inherit. */
export const PEN: Attributes = { strokeLinecap: 'round', strokeLinejoin: 'round' };
