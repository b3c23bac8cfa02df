/** Figures over a board, on a scale of six steps. They lie on the plane where a hex's side is 100. */
import type { ReactNode } from 'react';
import { centerOf } from '../../engine/picture/plane.ts';
import styles from './Heat.module.css';

interface HeatSpotProps {
  readonly place: string;
  readonly step?: number;
  readonly children: ReactNode;
}

/** Its shapes and text take the colors of the step. */
export function HeatSpot({ place, step = 0, children }: HeatSpotProps): ReactNode {
  const { x, y } = centerOf(place);
  return (
    <g transform={`translate(${x} ${y})`} className={styles.heat} data-heat={step}>
      {children}
    </g>
  );
}

/** Square, so that it is not taken for a number token. */
export function HeatTag({ text }: { readonly text: string }): ReactNode {
  const width = Math.max(50, 12 + 19 * text.length);
  return (
    <>
      <rect x={-width / 2} y={-21} width={width} height={42} rx={8} />
      <text>{text}</text>
    </>
  );
}

export function HeatScale({ labels }: { readonly labels: readonly string[] }): ReactNode {
  return (
    <span>
      {labels.map((label, step) => (
        <span key={label} className={styles.heat} data-heat={step}>
          {label}
        </span>
      ))}
    </span>
  );
}
