import type { CSSProperties, ReactNode } from 'react';
import styles from './Plot.module.css';
import { heightOf, Plot, type Reference, Whisker } from './Plot.tsx';
import { scaleTo } from './scale.ts';

export interface Bar {
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
  /** Stands over the bar. */
  readonly text?: string;
  readonly color?: string;
  /** Of the version that is compared with. */
  readonly hatched?: boolean;
}

export interface Column {
  readonly key: string | number;
  readonly label: ReactNode;
  readonly tip?: string;
  readonly bars: readonly Bar[];
}

interface ColumnsProps {
  readonly columns: readonly Column[];
  readonly tickText: (value: number) => string;
  readonly axis?: string;
  readonly reference?: Reference;
  /** The columns touch, as in a histogram. */
  readonly packed?: boolean;
}

export function Columns({ columns, packed, ...plot }: ColumnsProps): ReactNode {
  const tops = columns.flatMap(({ bars }) => bars.map(({ value, high = value }) => high));
  const scale = scaleTo(Math.max(plot.reference?.value ?? 0, ...tops));
  return (
    <Plot {...plot} scale={scale} labels={columns.map(({ label }) => label)}>
      {columns.map(({ key, tip, bars }) => (
        <div key={key} title={tip} className={styles.column} data-packed={packed}>
          {bars.map(({ value, low, high, text, color, hatched }) => (
            <div key={`${hatched}`} className={styles.slot}>
              <span
                className={styles.bar}
                data-hatched={hatched}
                style={{ height: heightOf(value, scale), '--fill': color } as CSSProperties}
              />
              {low !== undefined && high !== undefined && <Whisker {...{ low, high, scale }} />}
              {text && (
                <span className={styles.value} style={{ bottom: heightOf(high ?? value, scale) }}>
                  {text}
                </span>
              )}
            </div>
          ))}
        </div>
      ))}
    </Plot>
  );
}
