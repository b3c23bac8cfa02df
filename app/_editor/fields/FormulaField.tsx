import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { ExpressionField, type ExpressionFieldProps } from '../expression/ExpressionField.tsx';
import styles from './Form.module.css';

/** An expression that no plainer field could stand for. */
export function FormulaField(props: ExpressionFieldProps): ReactNode {
  const t = useTranslations('editor.fields');
  return <ExpressionField {...props} help={t('formula')} className={styles.formula} />;
}

interface SwitchFieldProps {
  readonly label: string;
  readonly help?: string;
  readonly path: Path;
  /** As the file has it: on, off, or an expression. */
  readonly value: boolean | string;
  readonly onChange: (value: boolean | string) => void;
}

export function SwitchField({ value, onChange, path, ...labeling }: SwitchFieldProps): ReactNode {
  if (typeof value === 'boolean') return <Checkbox {...labeling} checked={value} onChange={onChange} />;
  const retype = (typed: string): void => onChange(typed === 'true' || typed === 'false' ? typed === 'true' : typed);
  return <FormulaField {...labeling} path={path} value={value} onChange={retype} />;
}
