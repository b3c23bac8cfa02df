import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from '../_ui/Button.tsx';
import { Field } from '../_ui/Field.tsx';
import styles from './NameForm.module.css';

const LONGEST_NAME = 200;

interface NameFormProps extends Omit<ComponentProps<typeof Field>, 'value' | 'onChange' | 'onSubmit'> {
  readonly initial?: string;
  readonly submitLabel: string;
  readonly onSubmit: (name: string) => void;
}

/** One line of text and its button. */
export function NameForm({ initial = '', submitLabel, onSubmit, ...field }: NameFormProps): ReactNode {
  const [name, setName] = useState(initial);
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(name.trim());
      }}
    >
      <Field {...field} value={name} onChange={setName} maxLength={LONGEST_NAME} autoComplete="off" />
      <Button type="submit" disabled={field.required && name.trim() === ''}>
        {submitLabel}
      </Button>
    </form>
  );
}
