import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import {
  bindingConstraints,
  CONSTRAINT_GROUPS,
  CONSTRAINT_RANGES,
  type ConstraintName,
  type Constraints,
} from '../../../scenario-schema/format/constraints.ts';
import { terrainsOf } from '../../../scenario-schema/format/terrains.ts';
import { regionOf } from '../../../scenario-schema/read/region-totals.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { NumberField } from '../../_ui/NumberField.tsx';
import { useEditing } from '../editing.ts';
import { setConstraint } from '../edits/constraints.ts';
import { ChoiceList } from '../fields/ChoiceList.tsx';
import form from '../fields/Form.module.css';
import styles from './ConstraintFields.module.css';

const GROUPS = ['numbers', 'resources', 'terrains'] as const;

function isLimit(name: ConstraintName): name is keyof typeof CONSTRAINT_RANGES {
  return name in CONSTRAINT_RANGES;
}

/** What the deal of a region must meet. `region` is its id in the layout in view. */
export function ConstraintFields({ region: id }: { readonly region: string }): ReactNode {
  const t = useTranslations('editor.balance.constraints');
  const { scenario, layout, layoutIndex, edit } = useEditing();
  const terms = useTerms(scenario);
  const region = regionOf(layout, id);
  if (!region) return null;
  const { constraints = {} } = region;
  const own = Object.values(layout.hexes).filter((hex) => hex.region === id);
  const binding = bindingConstraints(
    region,
    own.some((hex) => hex.terrain === undefined),
  );
  const set = <Name extends ConstraintName>(name: Name, value: Constraints[Name]): void =>
    edit((_, board) => board.regions?.[id] && setConstraint(board.regions[id], name, value));

  function field(name: ConstraintName): ReactNode {
    const label = t(`names.${name}`);
    if (isLimit(name)) {
      const [min, max] = CONSTRAINT_RANGES[name];
      return (
        <NumberField
          {...{ label, min, max }}
          help={t(`help.${name}`)}
          placeholder={t('noLimit')}
          value={constraints[name]}
          onChange={(limit) => set(name, limit)}
          onClear={() => set(name, undefined)}
        />
      );
    }
    if (name !== 'noRedOn')
      return (
        <Checkbox label={label} checked={constraints[name] ?? name === 'redApart'} onChange={(on) => set(name, on)} />
      );
    const barred = constraints.noRedOn ?? [];
    const present = [...barred, ...Object.keys(region?.terrains ?? {}), ...own.map((hex) => hex.terrain)];
    const options = terrainsOf(scenario.overlays)
      .filter((terrain) => terrain.takesNumber && present.includes(terrain.id))
      .map((terrain) => ({ value: terrain.id, label: terms.terrain(terrain.id) }));
    return (
      options.length > 0 && (
        <ChoiceList {...{ label, options }} chosen={barred} onChange={(chosen) => set(name, chosen)} />
      )
    );
  }

  const path = `/layouts/${layoutIndex}/regions/${id}/constraints`;
  const kindOf = (name: ConstraintName): string => (isLimit(name) ? 'limit' : name === 'noRedOn' ? 'list' : 'switch');
  return (
    <div className={styles.groups} data-path={path}>
      {GROUPS.map((group) => (
        <fieldset key={group} className={form.group}>
          <legend>{t(`groups.${group}`)}</legend>
          {!binding.includes(CONSTRAINT_GROUPS[group][0]) && <p className="field-help">{t(`idle.${group}`)}</p>}
          <div className={styles.fields}>
            {CONSTRAINT_GROUPS[group].map((name) => (
              <div key={name} data-path={`${path}/${name}`} data-kind={kindOf(name)}>
                {field(name)}
              </div>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}
