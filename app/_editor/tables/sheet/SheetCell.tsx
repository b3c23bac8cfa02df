import { Plus, SquareFunction, Zap } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useId, useRef, useState } from 'react';
import { readCell, writeCell } from '../../../../scenario-schema/convert/cells.ts';
import { type Cell, orFault, type TableFault } from '../../../../scenario-schema/convert/table.ts';
import { Icon } from '../../../_ui/Icon.tsx';
import { iconCell, iconFrom } from '../../edits/table-rows.ts';
import { ColorField } from '../../fields/ColorField.tsx';
import { IconField } from '../../fields/IconField.tsx';
import styles from './Sheet.module.css';
import type { SheetColumn, SheetRow } from './sheet.ts';
import { useFaultText } from './use-fault-text.ts';

interface CellProps {
  readonly label: string;
  readonly row: SheetRow;
  readonly column: SheetColumn;
  readonly onChange: (cell: Cell) => void;
  /** Opens the row's own form. */
  readonly onOpen: () => void;
}

/** Stands for an expression with what it comes to. */
function WorkedCell({ label, row, column, onOpen }: CellProps): ReactNode {
  const t = useTranslations('editor.tables.sheet');
  const format = useFormatter();
  const values = [...(row.worked?.(column.id).values() ?? [])];
  const [from, to] = [Math.min(...values), Math.max(...values)];
  const figure = values.length === 0 ? '' : from === to ? format.number(from) : t('range', { from, to });
  return (
    <button
      type="button"
      aria-label={t('worked', { label, figure })}
      title={String(row.cells[column.id])}
      onClick={onOpen}
    >
      <Icon of={SquareFunction} /> {figure}
    </button>
  );
}

/** What is typed goes into the file as soon as it can be read. Escape brings back what the cell held. */
function TypedCell(props: CellProps): ReactNode {
  const { label, row, column, onChange } = props;
  const word = useFaultText();
  const faultId = useId();
  const cell = row.cells[column.id] ?? null;
  const entered = useRef(cell);
  const [typing, setTyping] = useState<{ readonly text?: string; readonly fault?: TableFault }>();
  if (column.type === 'whole' && typeof cell === 'string' && !typing) return <WorkedCell {...props} />;

  function type(text: string): void {
    const read = orFault(() => ({ value: readCell(text, column) }));
    if ('value' in read) onChange(read.value);
    const isBegun = text.trim() === '' || text === '-';
    setTyping({ text, fault: 'fault' in read && !isBegun ? { ...read.fault, text } : undefined });
  }
  function restore(): void {
    onChange(entered.current);
    setTyping({});
  }
  return (
    <>
      <input
        type="text"
        aria-label={label}
        aria-invalid={typing?.fault ? true : undefined}
        aria-describedby={typing?.fault && faultId}
        // A phone's number pad has no minus sign.
        inputMode={column.type === 'whole' && column.min >= 0 ? 'numeric' : 'text'}
        enterKeyHint="next"
        autoComplete="off"
        size={1}
        placeholder={column.type === 'text' ? row.label : undefined}
        className={cell === 0 ? styles.zero : undefined}
        value={typing?.text ?? writeCell(cell, column)}
        onChange={(event) => type(event.target.value)}
        onKeyDown={(event) => event.key === 'Escape' && restore()}
        onFocus={(event) => {
          entered.current = cell;
          event.target.select();
        }}
        onBlur={() => {
          // The "10" on the way to a refused "1000" was never meant.
          if (typing?.fault) onChange(entered.current);
          setTyping(undefined);
        }}
      />
      {column.type === 'text' && row.note && <small className={styles.note}>{row.note}</small>}
      {typing?.fault && (
        <p id={faultId} role="alert" className={styles.fault}>
          {word(typing.fault)}
        </p>
      )}
    </>
  );
}

function EffectsCell({ label, row, column, onOpen }: CellProps): ReactNode {
  const t = useTranslations('editor.tables.sheet');
  const count: number = JSON.parse(String(row.cells[column.id] ?? '[]')).length;
  return (
    <button type="button" aria-label={t('effectsOf', { label, count })} aria-haspopup="dialog" onClick={onOpen}>
      <Icon of={count > 0 ? Zap : Plus} /> {count > 0 && count}
    </button>
  );
}

export function SheetCell(props: CellProps): ReactNode {
  const { label, row, column, onChange } = props;
  const cell = row.cells[column.id];
  switch (column.type) {
    case 'color':
      return (
        <ColorField
          compact
          label={label}
          value={cell ? String(cell) : undefined}
          onChange={(color) => onChange(color ?? null)}
        />
      );
    case 'icon':
      return <IconField compact label={label} value={iconFrom(cell)} onChange={(icon) => onChange(iconCell(icon))} />;
    case 'switch':
      return (
        <label className={styles.tick}>
          <input
            type="checkbox"
            className={styles.box}
            aria-label={label}
            checked={cell === true}
            onChange={(event) => onChange(event.target.checked)}
          />
        </label>
      );
    case 'choice':
      return (
        <select aria-label={label} value={String(cell)} onChange={(event) => onChange(event.target.value)}>
          {column.choices.map(({ id, names }) => (
            <option key={id} value={id}>
              {names[0]}
            </option>
          ))}
        </select>
      );
    case 'effects':
      return <EffectsCell {...props} />;
    default:
      return <TypedCell {...props} />;
  }
}
