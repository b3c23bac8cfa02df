import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Expression } from '../../../scenario-schema/format/basics.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import styles from './Builder.module.css';
import { Clauses } from './Clauses.tsx';
import { Faults } from './Faults.tsx';
import { stepsOf } from './model/chain.ts';
import { groupOf, rowsIn } from './model/clauses.ts';
import { CONDITION } from './model/offers.ts';
import { useSettingAt, useValueAt } from './use-file.ts';
import { useLabels } from './use-labels.ts';

interface ConditionFieldProps {
  readonly path: Path;
  readonly label: string;
  readonly help?: string;
  /** The file must have one, so a condition without rows is written as `true`. */
  readonly required?: boolean;
  /** In place of taking the key out of the file, when the last row goes. */
  readonly onEmpty?: () => void;
}

export function ConditionField({ path, label, help, required, onEmpty }: ConditionFieldProps): ReactNode {
  const t = useTranslations('editor.builder.conditions');
  const [value, setValue] = useValueAt<Expression>(path);
  const setting = useSettingAt(path);
  const labels = useLabels(path);
  const source = value === undefined || (required && value === true) ? undefined : String(value);
  const allMenus = rowsIn(groupOf(source)).every((row) => stepsOf(row.source, CONDITION, setting));
  function change(changed: string | undefined): void {
    if (changed === undefined && onEmpty) onEmpty();
    else setValue(changed ?? (required || undefined));
  }
  return (
    <fieldset className={styles.part} data-path={pointerOf(path)}>
      <legend>{label}</legend>
      {(help || source === undefined) && <p className={styles.note}>{help ?? t('always')}</p>}
      <Clauses {...{ label, path, source, setting, labels }} onChange={change} />
      {allMenus && <Faults path={path} />}
    </fieldset>
  );
}
