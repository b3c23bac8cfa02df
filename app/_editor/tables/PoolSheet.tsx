import type { ReactNode } from 'react';
import { KEY } from '../../../scenario-schema/convert/table.ts';
import type { Layout } from '../../../scenario-schema/format/layout.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import type { Counts } from '../edits/records.ts';
import { Sheet } from './sheet/Sheet.tsx';
import { type GivenRow, type Heading, useColumns } from './use-columns.ts';

interface PoolSheetProps {
  readonly title: string;
  readonly fullTitle?: string;
  readonly path: string;
  readonly heading: Heading;
  readonly rows: readonly GivenRow[];
  readonly counts: Counts;
  readonly setCount: (layout: Layout, key: string, count: number) => void;
  readonly children: ReactNode;
}

/** How many of each thing are dealt. What a file does not list, is not. */
export function PoolSheet({ heading, rows, counts, setCount, ...sheet }: PoolSheetProps): ReactNode {
  const columns = useColumns();
  const countOf = (key: string): number => (Object.hasOwn(counts, key) ? (counts[key] ?? 0) : 0);
  return (
    <Sheet
      {...sheet}
      columns={[
        columns.key(heading, rows),
        { ...columns.named('count'), type: 'whole', min: 0, max: LIMITS.hexes, blank: 0 },
      ]}
      rows={rows.map((row) => ({
        ...row,
        path: `${sheet.path}/${row.key}`,
        cells: { [KEY]: row.key, count: countOf(row.key) },
      }))}
      apply={(given, { layout, whole }) => {
        for (const { key } of rows) {
          const count = given.find((row) => row[KEY] === key)?.count ?? (whole ? 0 : countOf(key));
          if (count !== countOf(key)) setCount(layout, key, Number(count));
        }
      }}
    />
  );
}
