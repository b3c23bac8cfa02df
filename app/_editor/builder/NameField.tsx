import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ID_PATTERN, IDENTIFIER_PATTERN } from '../../../scenario-schema/format/basics.ts';
import { Field } from '../../_ui/Field.tsx';
import { identifierFrom, idFrom } from '../edits/records.ts';
import styles from './Builder.module.css';
import { treeOf } from './model/syntax.ts';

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

  function nameFrom(words: string): string {
    const others = taken().filter((name) => name !== value);
    const plain = new RegExp(variable ? IDENTIFIER_PATTERN : ID_PATTERN).test(words) && !others.includes(words);
    if (!variable) return plain ? words : idFrom(words, others, value);
    const name = plain ? words : identifierFrom(words, others, value);
    return treeOf(name)?.type === 'Identifier' ? name : identifierFrom(name, [...others, name]);
  }

  function commit(): void {
    setTyped(undefined);
    const name = typed?.trim() && !unusable ? nameFrom(typed.trim()) : value;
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
