import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { rangeOf } from '../../../scenario-schema/check/options.ts';
import type { OptionValue } from '../../../scenario-schema/format/basics.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { NUMBERS, RESOURCES } from '../../../scenario-schema/format/names.ts';
import type { Option, Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { NumberField } from '../../_ui/NumberField.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { optionKeyOf, optionValueOf, setOption } from '../edits/overlays.ts';
import { ChoiceList } from '../fields/ChoiceList.tsx';
import { FigureField } from '../fields/FigureField.tsx';
import styles from '../fields/Form.module.css';
import { SwitchField } from '../fields/FormulaField.tsx';
import { useAreas } from '../fields/use-areas.ts';
import { figuresFor, useWording } from '../fields/use-figures.ts';

interface OptionFieldProps {
  readonly overlay: Overlay;
  readonly name: string;
  readonly option: Option;
}

interface OptionValueFieldProps extends OptionFieldProps {
  readonly label: string;
  readonly help?: string;
  /** Where the value is, or would be, in the file. */
  readonly path: Path;
  /** A number can differ with the number of players. */
  readonly splittable?: boolean;
  readonly value: OptionValue | undefined;
  readonly onChange: (value: OptionValue) => void;
}

/** A face that the mix leaves out keeps the count of its table. */
function MixField({ overlay, option, label, help, value, onChange }: OptionValueFieldProps): ReactNode {
  const { scenario } = useEditing();
  const wording = useWording();
  const kind = option.token ?? '';
  const mix = typeof value === 'object' && !Array.isArray(value) ? value : {};
  const counted = figuresFor(scenario).at(-1)?.faces;
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      <ul className={styles.lines}>
        {Object.entries(overlay.tokens?.[kind]?.faces ?? {}).map(([face, { count }]) => (
          <li key={face}>
            <span aria-hidden>{wording.face(kind, face)}</span>
            <NumberField
              label={wording.face(kind, face)}
              hideLabel
              value={
                mix[face] ??
                (typeof count === 'number'
                  ? count
                  : counted?.find((each) => each.kind === kind && each.id === face)?.count)
              }
              min={0}
              max={LIMITS.tokens}
              onChange={(next) => onChange({ ...mix, [face]: next })}
            />
          </li>
        ))}
      </ul>
      {help && <p className="field-help">{help}</p>}
    </fieldset>
  );
}

export function OptionValueField(props: OptionValueFieldProps): ReactNode {
  const { overlay, name, option, value, path, splittable, ...field } = props;
  const t = useTranslations('editor.rules');
  const wording = useWording();
  const listed = Array.isArray(value) ? value : [];
  const areas = useAreas(option.type === 'areas' ? listed.map(String) : []);
  // A value of the wrong type is in the list of problems, and shows here as it is written.
  const written = String(value ?? '');

  function pickOne(options: readonly { value: string; label: string }[]): ReactNode {
    const isOffered = options.some((each) => each.value === value);
    const unset = isOffered ? [] : [{ value: written, label: t('choose'), disabled: true }];
    return <Select {...field} value={written} options={[...unset, ...options]} />;
  }

  switch (option.type) {
    case 'number':
      return (
        <FigureField
          {...field}
          {...rangeOf(option)}
          splittable={splittable}
          path={path}
          value={typeof value === 'number' ? value : written}
          resolve={({ options }) => options[`${overlay.id}.${name}`]}
        />
      );
    case 'boolean':
      return <SwitchField {...field} path={path} value={typeof value === 'string' ? value : value === true} />;
    case 'choice':
      return pickOne(
        Object.entries(option.choices ?? {}).map(([id, text]) => ({ value: id, label: wording.titleOr(text, id) })),
      );
    case 'resource':
      return pickOne(RESOURCES.map((id) => ({ value: id, label: wording.terms.resource(id) })));
    case 'area':
      return pickOne(areas);
    case 'areas':
      return (
        <ChoiceList {...field} help={areas.length > 0 ? field.help : t('noAreas')} options={areas} chosen={listed} />
      );
    case 'numbers':
      return (
        <ChoiceList {...field} options={NUMBERS.map((id) => ({ value: id, label: String(id) }))} chosen={listed} />
      );
    case 'mix':
      return <MixField {...props} />;
  }
}

/** The value that this scenario gives an option. */
export function OptionField(props: OptionFieldProps): ReactNode {
  const { overlay, name, option } = props;
  const { scenario, edit } = useEditing();
  const wording = useWording();
  const path = ['options', optionKeyOf(scenario, overlay, name)];
  return (
    <div data-path={pointerOf(path)}>
      <OptionValueField
        {...props}
        label={wording.titleOr(option.title, name)}
        help={wording.text(option.help) || undefined}
        path={path}
        splittable
        value={optionValueOf(scenario, overlay, name)}
        onChange={(value) => edit((file) => setOption(file, overlay, name, value))}
      />
    </div>
  );
}
