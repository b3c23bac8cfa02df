import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { rangeOf } from '../../../scenario-schema/check/options.ts';
import { OPTION_TYPES, type Option } from '../../../scenario-schema/format/overlay.ts';
import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { NumberField } from '../../_ui/NumberField.tsx';
import { Select } from '../../_ui/Select.tsx';
import { addOption, changeOption, type OptionType, removeDeclared, setOptionType } from '../edits/overlay-parts.ts';
import form from '../fields/Form.module.css';
import { useAreas } from '../fields/use-areas.ts';
import { useWording } from '../fields/use-figures.ts';
import { WordingField } from '../fields/WordingField.tsx';
import { AddByName } from './AddByName.tsx';
import { Entry, RemoveButton } from './Entry.tsx';
import { OptionValueField } from './OptionField.tsx';
import { useOpenOverlay } from './open-overlay.ts';
import styles from './RulesTab.module.css';

const WIDEST = rangeOf({ type: 'number' });

interface DeclarationProps {
  readonly name: string;
  readonly option: Option;
}

function useOptionChange(name: string): (fields: Partial<Option>) => void {
  const { change } = useOpenOverlay();
  return (fields) => change((own, file) => changeOption(file, own, name, fields));
}

function useFirstChoices(): string[] {
  const t = useTranslations('editor.rules.options');
  return [1, 2].map((number) => t('choice', { number }));
}

function TypeSelect(props: { readonly value: OptionType; readonly onChange: (type: OptionType) => void }): ReactNode {
  const t = useTranslations('editor.rules.options');
  const { overlay } = useOpenOverlay();
  const lacking = { area: useAreas([]).length === 0, mix: Object.keys(overlay.tokens ?? {}).length === 0 };
  const options = OPTION_TYPES.map((value) =>
    (value === 'area' || value === 'mix') && lacking[value]
      ? { value, label: t(`lacking.${value}`), disabled: true }
      : { value, label: t(`types.${value}`) },
  );
  return <Select {...props} label={t('type')} options={options} />;
}

function Choices({ name, option: { choices = {} } }: DeclarationProps): ReactNode {
  const t = useTranslations('editor.rules.options');
  const wording = useWording();
  const set = useOptionChange(name);
  const entries = Object.entries(choices);
  return (
    <div className={form.stack}>
      {entries.map(([id, text], index) => (
        <div key={id} className={styles.choice}>
          <WordingField
            label={t('choice', { number: index + 1 })}
            value={text}
            onChange={(next = '') => set({ choices: { ...choices, [id]: next } })}
          />
          {entries.length > 1 && (
            <RemoveButton
              name={wording.titleOr(text, id)}
              remove={(own, file) =>
                changeOption(file, own, name, { choices: Object.fromEntries(entries.toSpliced(index, 1)) })
              }
            />
          )}
        </div>
      ))}
      <AddByName
        title={t('addChoice')}
        onAdd={(label) => set({ choices: { ...choices, [idFrom(label, Object.keys(choices), 'choice')]: label } })}
      />
    </div>
  );
}

function Declaration({ name, option }: DeclarationProps): ReactNode {
  const t = useTranslations('editor.rules.options');
  const { overlay, pathTo, pointerTo, change } = useOpenOverlay();
  const wording = useWording();
  const set = useOptionChange(name);
  const firstChoices = useFirstChoices();
  const range = rangeOf(option);
  const kinds = new Set([...Object.keys(overlay.tokens ?? {}), option.token ?? '']);
  return (
    <Entry
      name={wording.titleOr(option.title, name)}
      pointer={pointerTo('options', name)}
      remove={(own, file) => removeDeclared(file, own, 'options', name)}
    >
      <WordingField
        label={t('label')}
        help={option.type === 'mix' ? undefined : t('inTexts', { placeholder: `{${name}}` })}
        value={option.title}
        onChange={(title) => set({ title })}
      />
      <WordingField label={t('help')} value={option.help} onChange={(help) => set({ help })} />
      <TypeSelect
        value={option.type}
        onChange={(type) => change((own, file) => setOptionType(file, own, name, type, firstChoices))}
      />
      {option.type === 'number' && (
        <div className={form.row}>
          <NumberField
            label={t('min')}
            min={WIDEST.min}
            max={range.max}
            value={option.min}
            onChange={(min) => set({ min })}
            onClear={() => set({ min: undefined })}
          />
          <NumberField
            label={t('max')}
            min={range.min}
            max={WIDEST.max}
            value={option.max}
            onChange={(max) => set({ max })}
            onClear={() => set({ max: undefined })}
          />
        </div>
      )}
      {option.type === 'choice' && <Choices name={name} option={option} />}
      {option.type === 'mix' && (
        <Select
          label={t('token')}
          value={option.token ?? ''}
          options={[...kinds].map((value) => ({
            value,
            label: wording.titleOr(overlay.tokens?.[value]?.title, value),
          }))}
          onChange={(token) => set({ token })}
        />
      )}
      <div data-path={pointerTo('options', name, 'default')}>
        <OptionValueField
          {...{ overlay, name, option }}
          label={t('default')}
          path={pathTo('options', name, 'default')}
          value={option.default}
          onChange={(value) => set({ default: value })}
        />
      </div>
    </Entry>
  );
}

/** The options that the overlay offers, as against the values that this scenario gives them. */
export function OptionList(): ReactNode {
  const t = useTranslations('editor.rules.options');
  const { overlay, change } = useOpenOverlay();
  const firstChoices = useFirstChoices();
  const [type, setType] = useState<OptionType>('number');
  return (
    <>
      <p className="field-help">{t('about')}</p>
      {Object.entries(overlay.options ?? {}).map(([name, option]) => (
        <Declaration key={name} name={name} option={option} />
      ))}
      <AddByName
        title={t('add')}
        onAdd={(title) => change((own, file) => addOption(file, own, title, type, firstChoices))}
      >
        <TypeSelect value={type} onChange={setType} />
      </AddByName>
    </>
  );
}
