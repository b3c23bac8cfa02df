import type { ReactNode } from 'react';
import type { Column, Row } from '../../../../scenario-schema/convert/table.ts';
import type { Layout } from '../../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../../scenario-schema/format/scenario.ts';

export type SheetColumn = Column & { readonly picture?: ReactNode };

export interface SheetRow {
  readonly key: string;
  readonly label: string;
  readonly picture?: ReactNode;
  /** The picture says what the label would. */
  readonly hideLabel?: boolean;
  /** Shown under the row's text, which it spells out. */
  readonly note?: string;
  /** The JSON pointer of the row, and those of its cells where they have their own. */
  readonly path: string;
  readonly cellPaths?: Readonly<Record<string, string>>;
  readonly cells: Row;
  /** What the expression in a cell comes to, for each player count. */
  readonly worked?: (column: string) => ReadonlyMap<number, number>;
}

/** What a table holds, and how rows get back into the file. */
export interface SheetData {
  readonly title: string;
  /** Tells it from others of its title, to a screen reader and in the name of its file. */
  readonly fullTitle?: string;
  readonly columns: readonly SheetColumn[];
  readonly rows: readonly Pick<SheetRow, 'cells'>[];
  /** `whole`: the rows are a file's, and stand in place of the table. */
  readonly apply: (rows: readonly Row[], into: { scenario: Scenario; layout: Layout; whole: boolean }) => void;
}
