import type { ReactNode } from 'react';
import { Labeled, type Labeling } from './Labeled.tsx';

interface SelectProps<Value> extends Labeling {
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: string; readonly disabled?: boolean }[];
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): ReactNode {
  const { value, options, onChange, disabled, ...labeling } = props;
  return (
    <Labeled {...labeling}>
      {(control) => (
        <select
          {...control}
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(options[event.target.selectedIndex].value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Labeled>
  );
}
