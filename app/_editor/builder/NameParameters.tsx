/** The fields of an effect that hold bare names. */
import type { ReactNode } from 'react';
import type { ListedType } from '../../../scenario-schema/check/known-names.ts';
import type { Effect } from '../../../scenario-schema/format/rule.ts';
import type { NameType } from '../../../scenario-schema/language/types.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Select } from '../../_ui/Select.tsx';
import styles from './Builder.module.css';
import { Faults } from './Faults.tsx';
import { fitToCounter, takenNames } from './model/effects.ts';
import { renameAfter, swapping, wordsMet } from './model/renaming.ts';
import { NameField } from './NameField.tsx';
import { useEditAt, useSettingAt, useValueAt } from './use-file.ts';
import { useLabels } from './use-labels.ts';

interface NameProps {
  readonly path: Path;
  readonly label: string;
  readonly type: NameType;
}

/** The scenario's names of a type, with any chosen one that it has lost. */
function useNames({ path, type }: NameProps, chosen: readonly string[]): { value: string; label: string }[] {
  const { lists } = useSettingAt(path).scope.known;
  const labels = useLabels(path);
  return [...new Set([...lists[type as ListedType], ...chosen])].map((value) => ({
    value,
    label: labels.name(type, value),
  }));
}

export function NameMenu(props: NameProps): ReactNode {
  const { path, label, type } = props;
  const [name = ''] = useValueAt<string>(path);
  const options = useNames(props, [name]);
  const setting = useSettingAt(path.slice(0, -1));
  const editEffect = useEditAt<Effect>(path.slice(0, -1));
  const change = (picked: string): void =>
    editEffect((effect) => {
      effect[String(path.at(-1))] = picked;
      fitToCounter(effect, setting);
    });
  return (
    <div className={styles.value} data-path={pointerOf(path)}>
      {type === 'signal' ? (
        <NameField label={label} value={name} taken={() => []} onChange={change} />
      ) : (
        <Select label={label} className={styles.menu} value={name} options={options} onChange={change} />
      )}
      <Faults path={path} />
    </div>
  );
}

/** At least one stays ticked. */
export function NamesField(props: NameProps): ReactNode {
  const { path, label } = props;
  const [names = [], setNames] = useValueAt<string[]>(path);
  const options = useNames(props, names);
  return (
    <fieldset className={styles.part} data-path={pointerOf(path)}>
      <legend>{label}</legend>
      <div className={styles.fields}>
        {options.map(({ value, label: title }) => {
          const others = names.filter((name) => name !== value);
          return (
            <Checkbox
              key={value}
              label={title}
              checked={names.includes(value)}
              disabled={others.length === 0}
              onChange={(ticked) => setNames(ticked ? [...others, value] : others)}
            />
          );
        })}
      </div>
      <Faults path={path} deep />
    </fieldset>
  );
}

/** The name that an effect introduces. What reads it follows a change. */
export function BindingField({ path, label }: Omit<NameProps, 'type'>): ReactNode {
  const [name = ''] = useValueAt<string>(path);
  const [effects = []] = useValueAt<Effect[]>(path.slice(0, -2));
  const editEffects = useEditAt<Effect[]>(path.slice(0, -2));
  const setting = useSettingAt(path.slice(0, -1));
  const index = Number(path.at(-2));
  return (
    <div className={styles.value} data-path={pointerOf(path)}>
      <NameField
        label={label}
        value={name}
        variable
        taken={() => [...takenNames(setting), ...wordsMet(effects, (copy, rename) => renameAfter(copy, index, rename))]}
        onChange={(changed) => editEffects((list) => renameAfter(list, index, swapping(name, changed)))}
      />
      <Faults path={path} />
    </div>
  );
}
