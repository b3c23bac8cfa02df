import type { CSSProperties, ReactNode } from 'react';
import styles from './Plot.module.css';
import type { Scale } from './scale.ts';

/** Where a value stands, from the foot of the plot. */
export function heightOf(value: number, { top }: Scale): string {
  return `${(100 * value) / top}%`;
}

export interface Reference {
  readonly value: number;
  readonly label: string;
}

interface PlotProps {
  readonly scale: Scale;
  readonly tickText: (value: number) => string;
  /** One for each column. An empty one leaves its neighbors room. */
  readonly labels: readonly ReactNode[];
  readonly axis?: string;
  readonly reference?: Reference;
  readonly children: ReactNode;
}

/** Axes round columns of equal width. It is laid out by CSS, so its text keeps its size at any width. */
export function Plot({ scale, tickText, labels, axis, reference, children }: PlotProps): ReactNode {
  return (
    <div aria-hidden className={styles.plot} style={{ '--columns': labels.length } as CSSProperties}>
      <div className={styles.field}>
        {scale.ticks.map((tick) => (
          <div key={tick} className={styles.tick} style={{ bottom: heightOf(tick, scale) }}>
            <span>{tickText(tick)}</span>
          </div>
        ))}
        {children}
        {reference && <div className={styles.reference} style={{ bottom: heightOf(reference.value, scale) }} />}
      </div>
      <div className={styles.labels}>
        {labels.map((label, column) => (
          <span key={column}>{label}</span>
        ))}
      </div>
      {axis && <p className={styles.axis}>{axis}</p>}
      {reference && (
        <p className={styles.axis}>
          <span className={styles.dashes} /> {reference.label}
        </p>
      )}
    </div>
  );
}

export function Whisker({ low, high, scale }: { low: number; high: number; scale: Scale }): ReactNode {
  return (
    <span className={styles.whisker} style={{ bottom: heightOf(low, scale), height: heightOf(high - low, scale) }} />
  );
}
