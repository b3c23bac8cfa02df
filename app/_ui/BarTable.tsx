import type { ReactNode } from 'react';
import styles from './BarTable.module.css';

export interface BarRow {
  readonly key: string;
  readonly icon?: ReactNode;
  readonly name: ReactNode;
  readonly bar: number;
  /** Where a tick stands, on the scale of the bar. */
  readonly tick?: number;
  readonly figures: readonly string[];
}

interface BarTableProps {
  /** Of the names, then of each figure. */
  readonly heads: readonly string[];
  readonly rows: readonly BarRow[];
  /** The length of a full bar. Without it, the longest. */
  readonly most?: number;
}

/** A chart that is a table: each bar only draws figures that stand beside it. */
export function BarTable({ heads, rows, most }: BarTableProps): ReactNode {
  const full = most ?? Math.max(1, ...rows.flatMap(({ bar, tick = 0 }) => [bar, tick]));
  const length = (value: number): string => `${(100 * Math.max(0, value)) / full}%`;
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, icon, name, bar, tick, figures }) => (
          <tr key={key}>
            <th scope="row">
              <span className={styles.name}>
                {icon}
                {name}
              </span>
              <span className={styles.track}>
                <span className={styles.bar} style={{ width: length(bar) }} />
                {tick !== undefined && <span className={styles.tick} style={{ left: length(tick) }} />}
              </span>
            </th>
            {figures.map((figure, column) => (
              <td key={heads[column + 1]}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
