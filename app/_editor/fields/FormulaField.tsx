import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Field } from '../../_ui/Field.tsx';
import styles from './Form.module.css';

/** An expression that no plainer field could stand for. */
export function FormulaField(props: ComponentProps<typeof Field>): ReactNode {
  const t = useTranslations('editor.fields');
  return (
    <Field
      {...props}
      help={t('formula')}
      className={styles.formula}
      maxLength={LIMITS.expressionLength}
      spellCheck={false}
      autoCapitalize="off"
    />
  );
}

interface SwitchFieldProps {
  readonly label: string;
  readonly help?: string;
  /** As the file has it: on, off, or an expression. */
  readonly value: boolean | string;
  readonly onChange: (value: boolean | string) => void;
}

export function SwitchField({ value, onChange, ...labeling }: SwitchFieldProps): ReactNode {
  if (typeof value === 'boolean') return <Checkbox {...labeling} checked={value} onChange={onChange} />;
  const retype = (typed: string): void => onChange(typed === 'true' || typed === 'false' ? typed === 'true' : typed);
  return <FormulaField {...labeling} value={value} onChange={retype} />;
}
