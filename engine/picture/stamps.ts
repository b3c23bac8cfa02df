import type { Point } from '../../scenario-schema/geometry/points.ts';
import { group, type Shape, transformOf } from './shape.ts';

export interface Pose extends Point {
  readonly scale?: number;
  readonly turn?: number;
  readonly opacity?: number;
}

/** Keeps one drawing of each thing, however often a board shows it. */
export class Stamps {
  readonly #drawings = new Map<string, Shape>();

  /** `name` tells this drawing from the others, and `place` this copy from the rest of its layer. */
  stamp(name: string, draw: () => Shape, place: string, { x, y, scale, turn, opacity }: Pose): Shape {
    // Names hold a designer's ids, which need not be fit for a URL.
    const id = name.replace(/[^A-Za-z0-9-]/g, (character) => `_${character.charCodeAt(0)}_`);
    if (!this.#drawings.has(id)) this.#drawings.set(id, { ...group([draw()], { id }), key: id });
    const attributes = { href: `#${id}`, transform: transformOf(x, y, scale, turn), opacity };
    return { tag: 'use', key: `${place} ${id}`, attributes };
  }

  get drawings(): Shape[] {
    return [...this.#drawings.values()];
  }
}
