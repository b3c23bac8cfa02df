import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Expression } from '../../../scenario-schema/format/basics.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { Select } from '../../_ui/Select.tsx';
import { AddButton } from './AddButton.tsx';
import styles from './Builder.module.css';
import type { Slot } from './model/offers.ts';
import { RemoveButton } from './RemoveButton.tsx';
import { useSettingAt, useValueAt } from './use-file.ts';
import { useFocusAfter } from './use-focus.ts';
import { useLabels } from './use-labels.ts';
import { ValueField } from './ValueField.tsx';

const AMOUNT: Slot = { types: ['number'], range: [0, 1000] };

interface AmountsProps {
  readonly path: Path;
  readonly label: string;
  /** Kinds of token count too, as in a cost. */
  readonly withTokens?: boolean;
  /** What the file holds once the last row has gone. */
  readonly empty?: string;
}

/** So many of each: a hand of cards, or a cost. */
export function Amounts({ path, label, withTokens, empty }: AmountsProps): ReactNode {
  const t = useTranslations('editor.builder');
  const [table, setTable] = useValueAt<Record<string, Expression> | string>(path);
  const { lists } = useSettingAt(path).scope.known;
  const labels = useLabels(path);
  const [frame, focusAfter] = useFocusAfter<HTMLFieldSetElement>();
  const entries = Object.entries(table ?? {});
  const used = entries.map(([name]) => name);
  const free = [...lists.resource, ...(withTokens ? lists.kind : [])].filter((name) => !used.includes(name));
  const titleOf = (name: string): string => labels.name(lists.resource.includes(name) ? 'resource' : 'kind', name);

  function write(changed: typeof entries, focus?: string): void {
    if (focus) focusAfter(focus);
    setTable(changed.length > 0 ? Object.fromEntries(changed) : empty);
  }

  return (
    <fieldset ref={frame} className={styles.part} data-path={pointerOf(path)}>
      <legend>{label}</legend>
      {entries.map(([name, amount], index) => (
        <div key={index} className={styles.entry}>
          <Select
            label={t('conditions.row', { label, position: index + 1 })}
            hideLabel
            className={styles.menu}
            value={name}
            options={[name, ...free].map((value) => ({ value, label: titleOf(value) }))}
            onChange={(picked) => write(entries.with(index, [picked, amount]))}
          />
          <ValueField path={[...path, name]} label={t('amountOf', { name: titleOf(name) })} hideLabel slot={AMOUNT} />
          <RemoveButton onClick={() => write(entries.toSpliced(index, 1), '> div:last-child > button')}>
            {t('remove', { name: titleOf(name) })}
          </RemoveButton>
        </div>
      ))}
      <div className={styles.buttons}>
        <AddButton
          disabled={free.length === 0}
          onClick={() => write([...entries, [free[0], 1]], `> div:nth-of-type(${entries.length + 1}) select`)}
        >
          {t(withTokens ? 'addCost' : 'addCards')}
        </AddButton>
      </div>
    </fieldset>
  );
}
