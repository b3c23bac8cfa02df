import type { InputHTMLAttributes, ReactNode } from 'react';
import { Labeled, type Labeling } from './Labeled.tsx';

type TextAttributes = InputHTMLAttributes<HTMLInputElement | HTMLTextAreaElement>;

interface FieldProps extends Labeling, Omit<TextAttributes, keyof Labeling | 'onChange' | 'value'> {
  readonly value: string;
  readonly onChange: (text: string) => void;
  readonly multiline?: boolean;
}

export function Field(props: FieldProps): ReactNode {
  const { label, help, error, hideLabel, className, multiline, onChange, ...attributes } = props;
  const Control = multiline ? 'textarea' : 'input';
  return (
    <Labeled {...{ label, help, error, hideLabel, className }}>
      {(control) => <Control {...attributes} {...control} onChange={(event) => onChange(event.target.value)} />}
    </Labeled>
  );
}
