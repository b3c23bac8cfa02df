import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Field } from '../../_ui/Field.tsx';
import styles from './Builder.module.css';
import { typedName } from './model/typed-name.ts';

interface NameFieldProps {
  readonly label: string;
  readonly help?: string;
  readonly value: string;
  /** Whether expressions read it, which allows fewer names than an id has. */
  readonly variable?: boolean;
  readonly taken: () => readonly string[];
  readonly onChange: (name: string) => void;
}

/** Takes any words, and makes a free name of them when the field is left. */
export function NameField({ value, variable, taken, onChange, ...labeling }: NameFieldProps): ReactNode {
  const t = useTranslations('editor.builder');
  const [typed, setTyped] = useState<string>();
  const unusable = typed !== undefined && typed.trim() !== '' && !/[A-Za-z]/.test(typed.normalize('NFD'));

  function commit(): void {
    setTyped(undefined);
    if (!typed?.trim() || unusable) return;
    const others = taken().filter((name) => name !== value);
    const name = typedName(typed.trim(), others, value, variable);
    if (name !== value) onChange(name);
  }

  return (
    <Field
      {...labeling}
      className={styles.name}
      value={typed ?? value}
      error={unusable ? t('needsLetters') : undefined}
      spellCheck={false}
      autoCapitalize="off"
      onChange={setTyped}
      onBlur={commit}
      onKeyDown={(event) => event.key === 'Enter' && commit()}
    />
  );
}
