import type { ReactNode } from 'react';
import styles from './Plot.module.css';
import { heightOf, Plot, type Reference, Whisker } from './Plot.tsx';
import { scaleTo } from './scale.ts';

const MOST_LABELS = 8;

export interface Spot {
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
  readonly text?: string;
}

export interface Line {
  readonly key: string | number;
  /** Tells its spots from those of other lines by shape. */
  readonly mark?: ReactNode;
  readonly color?: string;
  /** By column. A column may have nothing to show yet. */
  readonly spots: readonly (Spot | undefined)[];
}

interface LinesProps {
  readonly labels: readonly string[];
  readonly lines: readonly Line[];
  readonly tickText: (value: number) => string;
  readonly axis: string;
  readonly reference?: Reference;
  /** The axis reaches at least this far, so that a trifle does not look like a mountain. */
  readonly least?: number;
}

export function Lines({ lines, least = 0, ...plot }: LinesProps): ReactNode {
  const tops = lines.flatMap(({ spots }) => spots.map((spot) => spot?.high ?? spot?.value ?? 0));
  const scale = scaleTo(Math.max(least, plot.reference?.value ?? 0, ...tops));
  const pointsOf = ({ spots }: Line): string =>
    spots.flatMap((spot, column) => (spot ? `${column + 0.5},${1 - spot.value / scale.top}` : [])).join(' ');
  const stride = Math.ceil(plot.labels.length / MOST_LABELS);
  const labels = plot.labels.map((label, column) =>
    stride > 1 ? (
      column % stride === 0 && label
    ) : (
      <span key={column} className={styles.wrapped}>
        {label}
      </span>
    ),
  );
  return (
    <Plot {...plot} labels={labels} scale={scale}>
      <svg aria-hidden viewBox={`0 0 ${plot.labels.length} 1`} preserveAspectRatio="none" className={styles.lines}>
        {lines.map((line) => (
          <g key={line.key}>
            <polyline points={pointsOf(line)} />
            <polyline points={pointsOf(line)} style={{ stroke: line.color }} />
          </g>
        ))}
      </svg>
      {labels.map((_, column) => (
        <div key={column} className={styles.slot}>
          {lines.map(({ key, mark, spots }) => {
            const spot = spots[column];
            if (!spot) return null;
            const { value, low, high, text } = spot;
            return (
              <div key={key}>
                {low !== undefined && high !== undefined && <Whisker {...{ low, high, scale }} />}
                <span className={styles.spot} style={{ bottom: heightOf(value, scale) }}>
                  {mark ?? <span className={styles.dot} />}
                </span>
                {text && (
                  <span className={styles.value} data-raised style={{ bottom: heightOf(high ?? value, scale) }}>
                    {text}
                  </span>
                )}
              </div>
            );
          })}
        </div>
      ))}
    </Plot>
  );
}
