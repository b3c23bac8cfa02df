import type { ReactNode } from 'react';
import type { OptionField } from '../../../engine/rulebook/page/option-fields.ts';
import type { TableRules } from '../../../engine/rulebook/page/rules-page.ts';
import type { OptionValue } from '../../../scenario-schema/format/basics.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { NumberField } from '../../_ui/NumberField.tsx';
import { Select } from '../../_ui/Select.tsx';
import styles from './TableChoice.module.css';
import { type Choice, fieldsOf, optionValues, spelled } from './table-choice.ts';

interface FieldProps {
  readonly field: OptionField;
  /** It may come from a mistyped address, and be of any type. */
  readonly value: OptionValue;
  readonly onChange: (value: OptionValue) => void;
}

function whole(value: unknown): number | undefined {
  return Number.isInteger(value) ? (value as number) : undefined;
}

function Ticks({ field: { choices }, value, onChange }: FieldProps): ReactNode {
  const has = (item: string | number): boolean => [value].flat().includes(item);
  const toggled = (item: string | number): (string | number)[] =>
    choices.map((choice) => choice.value).filter((other) => has(other) !== (other === item));
  return (
    <div className={styles.ticks}>
      {choices.map(({ value: item, label }) => (
        <Checkbox
          key={item}
          label={label}
          checked={has(item)}
          onChange={() => onChange(toggled(item) as OptionValue)}
        />
      ))}
    </div>
  );
}

function Mix({ field, value, onChange }: FieldProps): ReactNode {
  const counts = { ...(field.value as Record<string, number>), ...(value as Record<string, number>) };
  return field.choices.map(({ value: face, label }) => (
    <NumberField
      key={face}
      label={label}
      value={whole(counts[face])}
      min={0}
      max={LIMITS.tokens}
      onChange={(count) => onChange({ ...counts, [face]: count })}
    />
  ));
}

function Field(props: FieldProps): ReactNode {
  const { field, value, onChange } = props;
  const { type, label, help, min, max, choices } = field;
  if (type === 'number') return <NumberField {...{ label, help, min, max, onChange }} value={whole(value)} />;
  if (type === 'boolean') return <Checkbox {...{ label, help, onChange }} checked={value === true} />;
  if (type === 'choice' || type === 'resource' || type === 'area')
    return <Select<string | number> {...{ label, help, onChange }} options={choices} value={`${value}`} />;
  return (
    <fieldset>
      <legend>{label}</legend>
      {help && <p className="field-help">{help}</p>}
      {type === 'mix' ? <Mix {...props} /> : <Ticks {...props} />}
    </fieldset>
  );
}

interface OptionsFormProps {
  /** With the options of the file. */
  readonly written: TableRules;
  /** With those chosen, from which others may follow. */
  readonly shown: TableRules;
  readonly choice: Choice;
  readonly onChange: (choice: Choice) => void;
}

function sameValue(a: OptionValue, b: OptionValue | undefined): boolean {
  const sorted = (value: OptionValue): string => spelled(value).split(',').toSorted().join();
  return b !== undefined && sorted(a) === sorted(b);
}

export default function OptionsForm({ written, shown, choice, onChange }: OptionsFormProps): ReactNode {
  const values = optionValues(choice, written);
  const usual = new Map(fieldsOf(written).map(({ key, value }) => [key, value]));
  const set = (key: string, value: OptionValue): void => {
    const { [key]: _, ...others } = choice.options;
    onChange({ ...choice, options: sameValue(value, usual.get(key)) ? others : { ...others, [key]: spelled(value) } });
  };
  return (
    <div className={styles.form}>
      {shown.options?.map(({ title, fields }) => (
        <fieldset key={fields[0].key}>
          <legend>{title}</legend>
          {fields.map((field) => (
            <Field
              key={field.key}
              field={field}
              value={values[field.key] ?? (field.changed ? usual.get(field.key) : undefined) ?? field.value}
              onChange={(value) => set(field.key, value)}
            />
          ))}
        </fieldset>
      ))}
    </div>
  );
}
