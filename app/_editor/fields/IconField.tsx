import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { isIconPath } from '../../../scenario-schema/convert/icon-path.ts';
import type { Icon } from '../../../scenario-schema/format/basics.ts';
import { ICONS } from '../../../scenario-schema/format/names.ts';
import { NamedIcon } from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Field } from '../../_ui/Field.tsx';
import { Picker, type PickerField, PickList, Swatch } from './Picker.tsx';

function pictureOf(icon: Icon | undefined): ReactNode {
  return icon ? <NamedIcon icon={icon} /> : <Swatch />;
}

function PathField({ value, onChange }: Pick<PickerField<Icon>, 'value' | 'onChange'>): ReactNode {
  const t = useTranslations('editor.fields');
  const [typed, setTyped] = useState(typeof value === 'object' ? value.path : '');
  const pathIn = (text: string): string => text.trim().replace(/\s+/g, ' ');
  function type(text: string): void {
    setTyped(text);
    if (isIconPath(pathIn(text))) onChange({ path: pathIn(text) });
  }
  return (
    <Field
      label={t('ownIcon')}
      help={t('ownIconHelp')}
      error={pathIn(typed) && !isIconPath(pathIn(typed)) ? t('ownIconFault') : undefined}
      spellCheck={false}
      value={typed}
      onChange={type}
    />
  );
}

export function IconField({ value, onChange, ...field }: PickerField<Icon>): ReactNode {
  const t = useTranslations('editor.fields');
  const terms = useTerms();
  const options = [undefined, ...ICONS].map((icon) => ({
    value: icon,
    name: icon ? terms.icon(icon) : t('default'),
    picture: pictureOf(icon),
  }));
  const name = options.find((option) => option.value === value)?.name ?? t('custom');
  return (
    <Picker {...field} name={name} picture={pictureOf(value)}>
      {(close) => (
        <>
          <PickList
            options={options}
            picked={value}
            onPick={(icon) => {
              onChange(icon);
              close();
            }}
          />
          <PathField {...{ value, onChange }} />
        </>
      )}
    </Picker>
  );
}
