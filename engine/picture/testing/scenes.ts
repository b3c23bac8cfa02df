/** Ways to look into a scene. */
import type { Scene } from '../scene.ts';
import type { Shape } from '../shape.ts';

export const layer = (scene: Scene, name: string) =>
  scene.picture.children?.find(({ key }) => key === name)?.children ?? [];
export const stamped = (scene: Scene, name: string) => layer(scene, name).map(({ attributes }) => attributes.href);
export const flat = (shape: Shape): Shape[] => [shape, ...(shape.children ?? []).flatMap(flat)];
/** A drawing without its colors. */
export const forms = (shape: Shape) => JSON.stringify(flat(shape).map(({ attributes: { d, r } }) => [d, r]));
export const position = ({ attributes }: Shape) =>
  String(attributes.transform)
    .match(/-?[\d.]+/g)
    ?.slice(0, 2)
    .map(Number) ?? [];
