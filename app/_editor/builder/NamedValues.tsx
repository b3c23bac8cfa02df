import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Expression } from '../../../scenario-schema/format/basics.ts';
import type { Rule } from '../../../scenario-schema/format/rule.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { identifierFrom } from '../../../scenario-schema/write/ids.ts';
import { AddButton } from './AddButton.tsx';
import styles from './Builder.module.css';
import { takenNames } from './model/effects.ts';
import { renameInRule, swapping, wordsMet } from './model/renaming.ts';
import { NameField } from './NameField.tsx';
import { RemoveButton } from './RemoveButton.tsx';
import { useEditAt, useSettingAt, useValueAt } from './use-file.ts';
import { useFocusAfter } from './use-focus.ts';
import { ValueField } from './ValueField.tsx';

/** A rule's `let`. `path` is that of the rule. */
export function NamedValues({ rule, path }: { readonly rule: Rule; readonly path: Path }): ReactNode {
  const t = useTranslations('editor.builder');
  const [table = {}, setTable] = useValueAt<Record<string, Expression>>([...path, 'let']);
  const editRule = useEditAt<Rule>(path);
  const setting = useSettingAt([...path, 'if']);
  const [frame, focusAfter] = useFocusAfter<HTMLFieldSetElement>();
  const entries = Object.entries(table);
  const taken = (): string[] => [...takenNames(setting), ...wordsMet(rule, renameInRule)];

  function write(changed: typeof entries, focus: string): void {
    focusAfter(focus);
    setTable(changed.length > 0 ? Object.fromEntries(changed) : undefined);
  }

  return (
    <fieldset ref={frame} className={styles.part} data-path={pointerOf([...path, 'let'])}>
      <legend className={entries.length > 0 ? undefined : 'visually-hidden'}>{t('rule.let')}</legend>
      {entries.map(([name], index) => (
        <div key={index} className={styles.labeledEntry}>
          <div className={styles.fields}>
            <NameField
              label={t('fields.as')}
              value={name}
              variable
              taken={taken}
              onChange={(changed) => editRule((each) => renameInRule(each, swapping(name, changed)))}
            />
            <ValueField path={[...path, 'let', name]} label={t('valueOf', { name })} slot={{ types: [] }} />
          </div>
          <RemoveButton onClick={() => write(entries.toSpliced(index, 1), '> div:last-child > button')}>
            {t('remove', { name })}
          </RemoveButton>
        </div>
      ))}
      <div className={styles.buttons}>
        <AddButton
          onClick={() =>
            write(
              [...entries, [identifierFrom('result', taken()), 1]],
              `> div:nth-of-type(${entries.length + 1}) input`,
            )
          }
        >
          {t('rule.addLet')}
        </AddButton>
      </div>
    </fieldset>
  );
}
