import type { ReactNode } from 'react';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import styles from './Form.module.css';

interface ChoiceListProps<Value> {
  readonly label: string;
  readonly help?: string;
  readonly options: readonly { readonly value: Value; readonly label: string; readonly disabled?: boolean }[];
  readonly chosen: readonly Value[];
  readonly onChange: (chosen: Value[]) => void;
}

/** Any number of several values. What it reports is in the order of the options. */
export function ChoiceList<Value extends string | number>(props: ChoiceListProps<Value>): ReactNode {
  const { label, help, options, chosen, onChange } = props;
  const toggle = (changed: Value, on: boolean): void =>
    onChange(options.map(({ value }) => value).filter((value) => (value === changed ? on : chosen.includes(value))));
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      <div className={styles.choices}>
        {options.map(({ value, ...option }) => (
          <Checkbox key={value} {...option} checked={chosen.includes(value)} onChange={(on) => toggle(value, on)} />
        ))}
      </div>
      {help && <p className="field-help">{help}</p>}
    </fieldset>
  );
}
