import { element, markup } from '../../picture/markup.ts';
import type { Miniature } from '../../picture/miniatures.ts';
import { viewBoxOf } from '../../picture/plane.ts';
import type { Scene } from '../../picture/scene.ts';
import { PEN, type Shape } from '../../picture/shape.ts';
import { Html } from './html.ts';

/** No anchor of a rule starts with it. */
const PREFIX = '_';

/** Keeps each drawing and each layer of a board once for a whole page, as its examples show one board many times. */
export class Sprites {
  readonly #drawings = new Map<string | undefined, string>();
  readonly #layerIds = new Map<string, string>();

  #copyOf(shape: Shape): string {
    const text = markup(shape, PREFIX);
    const id = this.#layerIds.get(text) ?? `${PREFIX}${this.#layerIds.size}`;
    this.#layerIds.set(text, id);
    return element('use', { href: `#${id}` }, '');
  }

  miniature([shape, radius]: Miniature): Html {
    const viewBox = viewBoxOf({ x: -radius, y: -radius, width: 2 * radius, height: 2 * radius });
    return new Html(element('svg', { class: 'figure', viewBox, 'aria-hidden': 'true' }, this.#copyOf(shape)));
  }

  scene({ box, drawings, picture }: Scene, label: string, style?: string): Html {
    for (const drawing of drawings)
      if (!this.#drawings.has(drawing.key)) this.#drawings.set(drawing.key, markup(drawing, PREFIX));
    const layers = (picture.children ?? []).filter(({ children }) => children?.length);
    const attributes = { viewBox: viewBoxOf(box), role: 'img', 'aria-label': label, style };
    return new Html(element('svg', attributes, layers.map((layer) => this.#copyOf(layer)).join('')));
  }

  /** Ask for it last. It has no size, but is not hidden, or its patterns would not be drawn. */
  get sheet(): Html {
    const layers = [...this.#layerIds].map(([text, id]) => element('g', { id, ...PEN }, text));
    const defs = element('defs', {}, [...this.#drawings.values(), ...layers].join('\n'));
    return new Html(element('svg', { class: 'sprites', 'aria-hidden': 'true' }, defs));
  }
}
