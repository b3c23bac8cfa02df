import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { scopeAt } from '../../../scenario-schema/assist/scope-at.ts';
import type { Expression } from '../../../scenario-schema/format/basics.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { useEditing } from '../editing.ts';
import { AddButton } from './AddButton.tsx';
import styles from './Builder.module.css';
import { Faults } from './Faults.tsx';
import { Formula } from './Formula.tsx';
import { defaultFor, stepsOf } from './model/chain.ts';
import { stored } from './model/effects.ts';
import type { Slot } from './model/offers.ts';
import { RemoveButton } from './RemoveButton.tsx';
import { useSettingAt, useValueAt } from './use-file.ts';
import { FIRST_FIELD, useFocusAfter } from './use-focus.ts';
import { useLabels } from './use-labels.ts';

interface ValueFieldProps {
  readonly path: Path;
  readonly label: string;
  readonly hideLabel?: boolean;
  /** By default, what the checker expects at the path. */
  readonly slot?: Slot;
  /** The expression that stands in while the file has none. Without one, the field is a button that adds a value. */
  readonly fallback?: string;
  /** It has a button that takes the value out of the file. */
  readonly optional?: boolean;
}

/** The literal or expression at a path of the file. */
export function ValueField({ path, label, hideLabel, fallback, optional, ...given }: ValueFieldProps): ReactNode {
  const t = useTranslations('editor.builder');
  const { scenario } = useEditing();
  const [value, setValue] = useValueAt<Expression>(path);
  const setting = useSettingAt(path);
  const labels = useLabels(path);
  const [typedText, setTypedText] = useState<string>();
  const [frame, focusAfter] = useFocusAfter<HTMLDivElement>();
  const slot = given.slot ?? { types: scopeAt(scenario, path).expected ?? [] };
  const source = value === undefined ? fallback : String(value);

  function change(text: string | undefined, typed = false): void {
    setTypedText(typed ? text : undefined);
    if (text !== source) setValue(text === undefined || text === fallback ? undefined : stored(text, slot));
  }

  function toggle(text: string | undefined): void {
    focusAfter(FIRST_FIELD, 'button');
    change(text);
  }

  if (source === undefined) {
    const first = defaultFor(slot, setting);
    return (
      <div ref={frame} className={styles.absent} data-path={pointerOf(path)}>
        <AddButton disabled={first === undefined} onClick={() => toggle(first)}>
          {label}
        </AddButton>
      </div>
    );
  }
  const steps = stepsOf(source, slot, setting);
  const typed = !steps || typedText === source;
  return (
    <div ref={frame} className={typed ? styles.wide : styles.value} data-path={pointerOf(path)}>
      {!hideLabel && (
        <span className={styles.caption} aria-hidden>
          {label}
        </span>
      )}
      <div className={styles.line}>
        <Formula {...{ label, path, source, steps, typed, slot, setting, labels }} onChange={change} onType={change} />
        {optional && <RemoveButton onClick={() => toggle(undefined)}>{t('remove', { name: label })}</RemoveButton>}
      </div>
      {!typed && <Faults path={path} />}
    </div>
  );
}
