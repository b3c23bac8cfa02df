import type { ReactNode } from 'react';
import { group, PEN, type Shape } from '../../engine/picture/shape.ts';
import styles from './Board.module.css';
import { elementOf } from './Drawn.tsx';

export interface Sizing {
  readonly size?: number | string;
  /** Without a label the drawing is decoration. */
  readonly label?: string;
}

/** `radius` is how far the shape reaches from the origin. */
export function drawing(shape: Shape, radius: number, { size = '1.5em', label }: Sizing): ReactNode {
  return (
    <svg
      viewBox={`${-radius} ${-radius} ${2 * radius} ${2 * radius}`}
      width={size}
      height={size}
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
      className={styles.drawing}
    >
      {elementOf(group([shape], PEN), '')}
    </svg>
  );
}
