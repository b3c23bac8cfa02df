import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import type { Expansion } from '../../scenario-schema/format/names.ts';
import { Checkbox } from './Checkbox.tsx';
import { toggled } from './toggled.ts';

interface ExpansionCheckboxProps<Name>
  extends Pick<ComponentProps<typeof Checkbox>, 'help' | 'disabled' | 'className'> {
  readonly expansion: Name & Expansion;
  /** The expansions that the table adds. */
  readonly added: readonly Name[];
  readonly onChange: (added: Name[]) => void;
}

export function ExpansionCheckbox<Name extends string>(props: ExpansionCheckboxProps<Name>): ReactNode {
  const { expansion, added, onChange, ...checkbox } = props;
  const t = useTranslations();
  const name: Expansion = expansion;
  return (
    <Checkbox
      {...checkbox}
      label={t('ui.withExpansion', { expansion: t(`terms.expansion.${name}`) })}
      checked={added.includes(expansion)}
      onChange={(on) => onChange(toggled(added, expansion, on))}
    />
  );
}
