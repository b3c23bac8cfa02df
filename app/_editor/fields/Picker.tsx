import { type ReactNode, useState } from 'react';
import { classNames } from '../../_ui/class-names.ts';
import { Dialog } from '../../_ui/Dialog.tsx';
import { Labeled } from '../../_ui/Labeled.tsx';
import styles from './Picker.module.css';

export interface PickerField<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  /** Undefined goes back to the default. */
  readonly onChange: (value: Value | undefined) => void;
  /** In a table's cell: the picture alone. */
  readonly compact?: boolean;
}

interface PickerProps extends Pick<PickerField<never>, 'label' | 'compact'> {
  readonly picture: ReactNode;
  readonly name: string;
  readonly children: (close: () => void) => ReactNode;
}

/** A button that shows a choice, and opens a dialog to change it. */
export function Picker({ label, compact, picture, name, children }: PickerProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <div>
      <Labeled label={label} hideLabel={compact}>
        {({ id, className }) => (
          <button
            type="button"
            id={id}
            aria-haspopup="dialog"
            aria-describedby={`${id}name`}
            title={compact ? name : undefined}
            className={classNames(styles.opener, compact ? styles.compact : className)}
            onClick={() => setOpen(true)}
          >
            {picture}
            <span id={`${id}name`} className={compact ? 'visually-hidden' : undefined}>
              {name}
            </span>
          </button>
        )}
      </Labeled>
      <Dialog open={open} title={label} onClose={close}>
        {open && children(close)}
      </Dialog>
    </div>
  );
}

interface PickListProps<Value> {
  readonly options: readonly { readonly value: Value; readonly name: string; readonly picture: ReactNode }[];
  readonly picked: unknown;
  readonly onPick: (value: Value) => void;
}

export function PickList<Value>({ options, picked, onPick }: PickListProps<Value>): ReactNode {
  return (
    <div className={styles.options}>
      {options.map(({ value, name, picture }) => (
        <button key={name} type="button" aria-pressed={value === picked} onClick={() => onPick(value)}>
          {picture}
          {name}
        </button>
      ))}
    </div>
  );
}

/** Without a color, the dashed ring that stands for the default. */
export function Swatch({ color }: { readonly color?: string }): ReactNode {
  return <span className={color ? styles.swatch : styles.unset} style={{ background: color }} />;
}
