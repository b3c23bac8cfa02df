import { Ellipsis, Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ClipboardEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { readPaste } from '../../../../scenario-schema/convert/read-table.ts';
import { KEY, type Row } from '../../../../scenario-schema/convert/table.ts';
import type { Scenario } from '../../../../scenario-schema/format/scenario.ts';
import { Button } from '../../../_ui/Button.tsx';
import { classNames } from '../../../_ui/class-names.ts';
import { Dialog } from '../../../_ui/Dialog.tsx';
import type { Gesture } from '../../document/text-history.ts';
import { useEditing } from '../../editing.ts';
import { useRemoval } from '../../use-removal.tsx';
import { focusRow, moveByKey } from './cell-keys.ts';
import styles from './Sheet.module.css';
import { SheetCell } from './SheetCell.tsx';
import type { SheetData, SheetRow } from './sheet.ts';
import { useTransfer } from './use-transfer.tsx';

interface SheetProps extends SheetData {
  readonly rows: readonly SheetRow[];
  readonly path?: string;
  /** For a table whose rows a designer makes up: the button that adds one, and what a new one holds. */
  readonly adding?: { readonly label: string; readonly row: Row };
  readonly remove?: (scenario: Scenario, key: string) => void;
  /** A row's own form, for what a cell has no room for. */
  readonly details?: (key: string) => ReactNode;
  /** In a narrow space each row folds into a card. */
  readonly folds?: boolean;
  /** Stands under the table: a total, or a button. */
  readonly children?: ReactNode;
}

/** A table that is edited as a spreadsheet is, takes pasted rows, and goes in and out as CSV. */
export function Sheet(props: SheetProps): ReactNode {
  const { title, fullTitle = title, columns, rows, apply, path, adding, remove, details, folds, children } = props;
  const t = useTranslations('editor.tables.sheet');
  const { edit } = useEditing();
  const { heading, outcome, take } = useTransfer(props);
  const [askToRemove, question] = useRemoval();
  const body = useRef<HTMLTableSectionElement>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const unnamed = useRef<string>(undefined);
  const [openKey, open] = useState<string>();
  const opened = rows.find(({ key }) => key === openKey);
  const named = columns.find(({ id, hidden }) => id === KEY && !hidden);
  const shown = columns.filter(({ id, hidden }) => id !== KEY && !hidden);
  const change = (row: Row): void => edit((scenario, layout) => apply([row], { scenario, layout, whole: false }));

  function paste(event: ClipboardEvent, index: number, column: string): void {
    const text = event.clipboardData.getData('text/plain');
    const isInDialog = event.currentTarget.querySelector('dialog[open]');
    if (isInDialog || !/[\t\r\n]/.test(text.replace(/[\r\n]+$/, ''))) return;
    event.preventDefault();
    unnamed.current = undefined;
    // So that the cell drops what was half typed, and shows what is pasted.
    const control = event.target as HTMLElement;
    flushSync(() => control.blur());
    flushSync(() => take(readPaste(text, columns, { column, keys: rows.slice(index).map(({ key }) => key) }), false));
    control.focus();
  }
  function add(row: Row): void {
    flushSync(() => change(row));
    const added = [...(body.current?.rows ?? [])].find((each) => rows.every(({ key }) => key !== each.dataset.key));
    focusRow(added);
    unnamed.current = added?.dataset.key;
  }
  /** A row is added before it has a text. As its first cell is left, it is added anew, to get its id from that. */
  function settle({ key, cells }: SheetRow, column: string, gesture: Gesture): void {
    if (unnamed.current !== key) return;
    unnamed.current = undefined;
    const textOf = (row: Row): string => String(row[column]).toLowerCase();
    if (!cells[column] || rows.some((other) => other.key !== key && textOf(other.cells) === textOf(cells))) return;
    edit((scenario, layout) => {
      remove?.(scenario, key);
      apply([{ [column]: cells[column] }], { scenario, layout, whole: false });
    }, gesture);
  }
  function removeRow({ key, label }: SheetRow): void {
    adder.current?.focus();
    askToRemove({ name: label, removal: (scenario) => remove?.(scenario, key) });
  }

  const quiet = { variant: 'quiet', size: 'small', iconOnly: true } as const;
  return (
    <div className={classNames(styles.sheet, folds && styles.folds)} data-path={path}>
      {heading}
      <div className={styles.frame} hidden={rows.length === 0}>
        <table aria-label={fullTitle}>
          <thead>
            <tr>
              {named ? <th scope="col">{named.names[0]}</th> : <td />}
              {shown.map(({ id, type, names, picture }) => (
                <th key={id} scope="col" data-type={type}>
                  {picture}
                  {names[0]}
                </th>
              ))}
              {(details || remove) && <td />}
            </tr>
          </thead>
          <tbody ref={body} onKeyDown={moveByKey}>
            {rows.map((row, index) => (
              // By position, so that a row keeps the focus when its id changes.
              <tr key={index} data-key={row.key} data-path={row.path}>
                <th scope="row" data-named={named && ''}>
                  <span>
                    {row.picture}
                    <span className={row.hideLabel ? 'visually-hidden' : undefined}>{row.label}</span>
                  </span>
                </th>
                {shown.map((column) => (
                  <td
                    key={column.id}
                    data-type={column.type}
                    data-label={column.names[0]}
                    data-path={row.cellPaths?.[column.id]}
                    onBlur={({ target }) => settle(row, column.id, target)}
                    onPaste={(event) => paste(event, index, column.id)}
                  >
                    <SheetCell
                      {...{ row, column }}
                      label={shown.length === 1 ? row.label : t('cell', { row: row.label, column: column.names[0] })}
                      onChange={(cell) => change({ [KEY]: row.key, [column.id]: cell })}
                      onOpen={() => open(row.key)}
                    />
                  </td>
                ))}
                {(details || remove) && (
                  <td className={styles.actions}>
                    {details && (
                      <Button {...quiet} icon={Ellipsis} aria-haspopup="dialog" onClick={() => open(row.key)}>
                        {t('more', { row: row.label })}
                      </Button>
                    )}
                    {remove && (
                      <Button {...quiet} icon={Trash2} onClick={() => removeRow(row)}>
                        {t('remove', { row: row.label })}
                      </Button>
                    )}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className={styles.foot}>
        {adding && (
          <Button ref={adder} size="small" icon={Plus} onClick={() => add(adding.row)}>
            {adding.label}
          </Button>
        )}
        {children}
      </div>
      {outcome}
      {remove && question}
      {details && (
        <Dialog
          open={opened !== undefined}
          title={opened?.label}
          onClose={() => open(undefined)}
          actions={
            <Button variant="primary" onClick={() => open(undefined)}>
              {t('done')}
            </Button>
          }
        >
          {opened && details(opened.key)}
        </Dialog>
      )}
    </div>
  );
}
