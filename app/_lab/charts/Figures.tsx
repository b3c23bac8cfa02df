import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import styles from './Figures.module.css';

interface FigureTableProps {
  readonly caption: string;
  readonly heads: readonly string[];
  /** The first cell names the row. */
  readonly rows: readonly (readonly ReactNode[])[];
}

export function FigureTable({ caption, heads, rows }: FigureTableProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, which a keyboard must be able to do.
    <section tabIndex={0} aria-label={caption} className={styles.scroller}>
      <table className={styles.table}>
        <thead>
          <tr>
            {heads.map((head, column) => (
              <th key={column} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** What a chart draws, as a table that unfolds. `rows` is called only then, since a board has thousands. */
export function Figures({
  rows,
  ...table
}: Omit<FigureTableProps, 'rows'> & { readonly rows: () => FigureTableProps['rows'] }): ReactNode {
  const t = useTranslations('lab.charts');
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.figures} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {t('figures')}
        <span className="visually-hidden">: {table.caption}</span>
      </summary>
      {open && <FigureTable {...table} rows={rows()} />}
    </details>
  );
}
