import { createElement, memo, type ReactNode } from 'react';
import { type Shape, sameShape, scopedAttributes } from '../../engine/picture/shape.ts';

interface DrawnProps {
  readonly shape: Shape;
  /** What the ids of this scene start with. */
  readonly prefix: string;
}

/** Only keyed shapes come and go, so only they are worth a component of their own. */
export function elementOf(shape: Shape, prefix: string, key?: number): ReactNode {
  const children = shape.children?.map((child, index) =>
    child.key === undefined ? elementOf(child, prefix, index) : <Drawn key={child.key} shape={child} prefix={prefix} />,
  );
  return createElement(shape.tag, { ...scopedAttributes(shape, prefix), key }, shape.text ?? children);
}

/** A scene is built afresh for every move, and this skips whatever came out the same. */
export const Drawn = memo(
  ({ shape, prefix }: DrawnProps): ReactNode => elementOf(shape, prefix),
  (before, after) => before.prefix === after.prefix && sameShape(before.shape, after.shape),
);
