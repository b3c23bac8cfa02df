/** A table as a spreadsheet holds it: what its columns take, and what can be wrong with a cell. */

/** Null is an empty cell. */
export type Cell = string | number | boolean | null;

/** Cells by column. A column that a row does not speak of is left out. */
export type Row = Readonly<Partial<Record<string, Cell>>>;

/** The column that tells rows apart: a choice where the rows are given, an id where a designer makes them up. */
export const KEY = 'id';

export interface Named {
  readonly id: string;
  /** The first is shown and written. All are understood. */
  readonly names: readonly string[];
}

export interface WholeType {
  readonly type: 'whole';
  readonly min: number;
  readonly max: number;
  /** Where an expression may stand: the options that it can read. */
  readonly options?: readonly string[];
}

export type CellType =
  | WholeType
  | { readonly type: 'choice' | 'icon' | 'switch'; readonly choices: readonly Named[] }
  | { readonly type: 'id' | 'text' | 'color' | 'numbers' | 'effects' };

export type Column = Named &
  CellType & {
    /** What an empty cell stands for. */
    readonly blank?: Cell;
    /** Its cells may not be empty. */
    readonly required?: boolean;
    /** Not on screen, so rows without headings do not have it. It is written only if some row fills it. */
    readonly hidden?: boolean;
  };

export type CellCause =
  | 'empty'
  | 'notWhole'
  | 'ambiguous'
  | 'outOfRange'
  | 'unknownName'
  | 'notId'
  | 'notColor'
  | 'notIcon'
  | 'notSwitch'
  | 'notNumbers'
  | 'notEffects';

export type TableCause =
  | CellCause
  | 'extraCell'
  | 'extraRow'
  | 'rowTwice'
  | 'columnTwice'
  | 'missingColumn'
  | 'openQuote'
  | 'noRows'
  | 'notText'
  | 'tooLarge'
  | 'tooManyRows';

export interface TableFault {
  readonly cause: TableCause;
  /** Counted from 1, as a spreadsheet does. */
  readonly row?: number;
  /** Such as B3. */
  readonly cell?: string;
  readonly text?: string;
  readonly suggestion?: string;
  readonly values?: Readonly<Record<string, string | number>>;
}

/** Thrown while a table is read, and caught where the reading began. */
export class TableError extends Error {
  constructor(readonly fault: TableFault) {
    super(fault.cause);
  }
}

export function refuse(fault: TableFault): never {
  throw new TableError(fault);
}

export function orFault<T>(read: () => T): T | { readonly fault: TableFault } {
  try {
    return read();
  } catch (error) {
    if (error instanceof TableError) return { fault: error.fault };
    throw error;
  }
}
